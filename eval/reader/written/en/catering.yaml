name: catering
description: Catering for events
language: en
intents:
  quote:
    description: Ask for catering
    examples: [I need a caterer, food for a party, quote for an office lunch, can you do our wedding]
    required: [event_date, guests]
    optional: [style, per_head, vegetarians, serve_at, courses, staff, location_name]
  pay_balance:
    description: Pay an invoice
    examples: [pay my balance, settle the invoice, make a part payment, what do I still owe]
    required: [invoice_ref]
    optional: [paying]
entities:
  event_date: {type: date, description: Day of the event}
  serve_at: {type: time, description: When food is served}
  guests: {type: integer, description: Total guests}
  vegetarians: {type: integer, description: How many of them are vegetarian}
  style:
    type: choice
    description: Style of service
    values:
      buffet: []
      plated: [sit-down]
      canapes: [finger food]
      bbq: []
  courses:
    type: choice
    description: What is included
    many: true
    values:
      starter: []
      main: []
      dessert: [pudding]
      cheese: []
      coffee: []
  per_head: {type: money, description: Budget per person}
  staff: {type: boolean, description: Whether waiting staff are needed}
  location_name:
    type: text
    description: Venue
    examples: [the village hall, Oakwood Barn, St Luke's, our back garden, the Guildhall, Riverside Pavilion, the rugby club, Hotel Verde, 40
        Tech Park, the boathouse, Elks Lodge, Maple School]
  invoice_ref: {type: pattern, description: Invoice reference, pattern: 'CAT-\d{4}'}
  paying: {type: money, description: Amount paid now}
