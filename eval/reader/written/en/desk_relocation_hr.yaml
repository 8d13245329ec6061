name: desk_relocation_hr
description: Staff transfers and relocation
language: en
intents:
  request_transfer:
    description: Ask to move office
    examples: [transfer to another office, relocate to Berlin, internal move, work from a different site]
    required: [office_to]
    optional: [office_from, move_date, family_size, support]
  temp_housing:
    description: Book temporary housing
    examples: [need somewhere to stay, temporary apartment, corporate housing, extend my accommodation]
    required: [check_in, check_out]
    optional: [bedrooms, pet_friendly]
  allowance:
    description: Ask about the allowance
    examples: [relocation allowance, claim moving costs, how much is left, movers invoice]
    required: [invoice_amount]
    optional: [allowance_total]
entities:
  office_from:
    type: text
    description: Present office
    examples: [Manchester, Austin, Bangalore, Lyon, Toronto, Cape Town, Warsaw, Melbourne]
  office_to:
    type: text
    description: Destination office
    examples: [Berlin, Singapore, New York, Dublin, Zurich, Tokyo, Madrid, San Diego]
  move_date: {type: date, description: First day at the new office}
  check_in: {type: date, description: Housing start}
  check_out: {type: date, description: Housing end}
  family_size: {type: integer, description: People relocating}
  bedrooms: {type: integer, description: Bedrooms needed}
  pet_friendly: {type: boolean, description: Housing must take pets}
  support:
    type: choice
    description: Help wanted
    many: true
    values: [visa, shipping, school search, language lessons]
  allowance_total: {type: money, description: Allowance granted}
  invoice_amount: {type: money, description: Bill to be reimbursed}
