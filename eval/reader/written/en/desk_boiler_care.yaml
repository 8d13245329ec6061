name: desk_boiler_care
description: Boiler breakdowns and servicing
language: en
intents:
  breakdown:
    description: Report a boiler fault
    examples: [boiler's broken, no hot water, heating won't come on, error on my boiler]
    required: [symptoms]
    optional: [failed_on, error_code, boiler_model, engineer_day, vulnerable]
  annual_service:
    description: Book a service
    examples: [book a boiler service, yearly check is due, gas safety visit, service my boiler]
    required: [engineer_day]
    optional: [last_serviced, address]
  replacement_quote:
    description: Quote for a new boiler
    examples: [price for a new boiler, replace my boiler, upgrade my heating, new combi quote]
    required: [bedrooms, bathrooms]
    optional: [budget]
entities:
  boiler_model:
    type: text
    description: Make and model
    examples: [Worcester Greenstar 30i, Vaillant ecoTEC, Ideal Logic Plus, Baxi 800, Viessmann Vitodens, Glow-worm Energy, Navien NCB, Potterton
        Titanium]
  symptoms:
    type: choice
    description: What is wrong
    many: true
    values: [no heat, no hot water, leak, noise]
  error_code: {type: pattern, description: Code on the display, pattern: '[EF]\d{2}'}
  failed_on: {type: date, description: When the fault began, prefer: past}
  last_serviced: {type: date, description: Date of the previous service, prefer: past}
  engineer_day: {type: date, description: Day for the visit}
  vulnerable: {type: boolean, description: 'Someone elderly, ill or very young lives there'}
  address:
    type: text
    description: Property address
    examples: [8 Larch Grove, 112 Holloway Road, 'Flat 6, Regent House', '3 The Maltings, Ely', 47 Birchwood Drive, 29B Park Terrace, 'Old Forge,
        Hexham', 900 Cedar Lane]
  bedrooms: {type: integer, description: Bedrooms in the home}
  bathrooms: {type: integer, description: Bathrooms in the home}
  budget: {type: money, description: Most the customer will spend}
