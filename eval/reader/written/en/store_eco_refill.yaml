name: store_eco_refill
description: Refillable cleaning products subscription
language: en
intents:
  start_refills:
    description: Start refills
    examples: [sign up, start a refill plan, subscribe to laundry sheets, join]
    required: [products]
    optional: [scent_new, every_months, household]
  adjust_refills:
    description: Change the plan
    examples: [change my scent, remove dish soap, send less often, edit my refills]
    required: []
    optional: [products, scent_now, scent_new, every_months, next_box]
  bottle_return:
    description: Send empties back
    examples: [return my empties, bottle deposit, collect the pouches, need a return label]
    required: [empties]
    optional: [deposit_due, posted]
entities:
  products:
    type: choice
    description: Products in the plan
    values:
      laundry: []
      dish soap: []
      hand wash: []
      surface spray: []
      shampoo: []
    many: true
  scent_now:
    type: choice
    description: Scent received at present
    values:
      lavender: []
      citrus: []
      eucalyptus: []
      unscented: [fragrance free]
  scent_new:
    type: choice
    description: Scent wanted
    values:
      lavender: []
      citrus: []
      eucalyptus: []
      unscented: [fragrance free]
  every_months: {type: integer, description: Months between boxes}
  household: {type: integer, description: People in the home}
  empties: {type: integer, description: Empties returned}
  deposit_due: {type: money, description: Deposit owed to the customer}
  posted: {type: date, description: When empties were posted, prefer: past}
  next_box: {type: date, description: Next box date}
  member:
    type: text
    description: Member's name
    examples: [Tamsin Rowe, Diego Fuentes, Aiko Mori, Ben Achterberg, Zola Mbeki, Clara Weiss, Imran Qureshi, Nell Byrne]
