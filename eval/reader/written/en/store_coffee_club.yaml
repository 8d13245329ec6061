name: store_coffee_club
description: Coffee bean subscription
language: en
intents:
  subscribe:
    description: Start a subscription
    examples: [sign me up, start a coffee subscription, I want beans every month, join the club]
    required: [blend]
    optional: [bags, grind_new, next_shipment]
  edit_plan:
    description: Change the subscription
    examples: [change my grind, more bags, switch my coffee, edit my plan]
    required: []
    optional: [blend, bags, grind_old, grind_new, samples]
  pause:
    description: Pause shipments
    examples: [pause my subscription, skip a while, hold my coffee, going on vacation]
    required: [pause_from]
    optional: [resume_on]
  billing_issue:
    description: Query a charge
    examples: [I was overcharged, wrong amount, why this charge, billed twice]
    required: [charged]
    optional: [expected, login_email]
entities:
  blend:
    type: text
    description: Coffee to send
    examples: [Ethiopia Guji, House Espresso, Night Owl decaf, Sumatra Dark, Breakfast Blend, Colombia Huila, Kenya AA, French Roast]
  bags: {type: integer, description: Bags per shipment}
  grind_old:
    type: choice
    description: Grind currently sent
    values:
      whole bean: []
      espresso: []
      filter: [drip]
      coarse: [french press]
  grind_new:
    type: choice
    description: Grind wanted from now on
    values:
      whole bean: []
      espresso: []
      filter: [drip]
      coarse: [french press]
  pause_from: {type: date, description: First day of the pause}
  resume_on: {type: date, description: Day shipments restart}
  next_shipment: {type: date, description: Day of the first shipment}
  charged: {type: money, description: Amount taken}
  expected: {type: money, description: Amount that should have been taken}
  samples:
    type: choice
    description: Free samples in the box
    values:
      cocoa: []
      chai: []
      cold brew: []
      matcha: []
    many: true
  login_email: {type: email, description: Account email}
