name: store_appliance_spares
description: Spare parts for vacuum cleaners and home appliances
language: en
intents:
  find_spare:
    description: Order a spare
    examples: [need a new hose, order a door seal, replacement filter, spare shelf]
    required: [spare]
    optional: [brand, model_code, how_many, postage]
  doesnt_fit:
    description: A part doesn't fit
    examples: [wrong part, it doesn't fit, not the same as the old one, holes don't line up]
    required: [order_ref]
    optional: [spare, code_needed, code_sent]
  chase:
    description: Chase a part
    examples: [part not arrived, where's my order, still on back order, when will it ship]
    required: [order_ref]
    optional: [ordered_date]
entities:
  spare:
    type: text
    description: The part
    examples: [door seal, drain pump, brush bar, fridge shelf, oven element, cutlery basket, HEPA filter, carbon brushes]
  brand:
    type: text
    description: Appliance brand
    examples: [Bosch, Hotpoint, Miele, Dyson, Whirlpool, Beko, Electrolux, Shark]
  model_code: {type: pattern, description: Appliance model code, pattern: '[A-Z]{3}\d{4}'}
  code_needed: {type: pattern, description: Part code required, pattern: 'C\d{6}'}
  code_sent: {type: pattern, description: Part code received, pattern: 'C\d{6}'}
  how_many: {type: integer, description: Quantity}
  postage:
    type: choice
    description: Postage
    values:
      economy: []
      tracked: []
      next day: []
  ordered_date: {type: date, description: Order date, prefer: past}
  fitter_date: {type: date, description: When the repairer is coming}
  order_ref: {type: pattern, description: Order reference, pattern: 'SP-\d{5}'}
