name: desk_self_storage
description: Storage unit rental
language: en
intents:
  rent_unit:
    description: Rent a unit
    examples: [I need storage, rent a unit, store my furniture, do you have space]
    required: [unit_needed, move_in]
    optional: [site, months, supplies, climate]
  resize:
    description: Move to a different size
    examples: [need a bigger unit, downsize my unit, swap units, my locker is too small]
    required: [unit_needed]
    optional: [unit_have]
  give_notice:
    description: End the rental
    examples: [I'm moving out, give notice, close my unit, vacate my storage]
    required: [move_out]
    optional: [unit_no]
  add_access:
    description: Let someone else in
    examples: [add a keyholder, give my brother access, authorise someone, second gate code]
    required: [keyholder]
    optional: []
entities:
  unit_have:
    type: choice
    description: Size rented now
    values: [locker, small, medium, large]
  unit_needed:
    type: choice
    description: Size wanted
    values: [locker, small, medium, large]
  site:
    type: text
    description: Facility
    examples: [Eastgate, Airport Road, Camden, Riverside Park, South Loop, Dockyard, Hillcrest, Mill Quarter]
  move_in: {type: date, description: Start date}
  move_out: {type: date, description: Vacate date}
  months: {type: integer, description: Expected length in months}
  climate: {type: boolean, description: Needs temperature control}
  supplies:
    type: choice
    description: Things to buy
    many: true
    values: [boxes, padlock, tape, blankets]
  unit_no: {type: pattern, description: Unit number, pattern: '[A-F]\d{3}'}
  keyholder:
    type: text
    description: Extra person allowed in
    examples: [Andre Baptiste, Joy Wambui, Stefan Ilic, Carla Nunez, Hamid Rezaei, Molly Tran, Isaac Feld, Ruta Kalnina]
