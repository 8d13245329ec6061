name: store_flatpack
description: Flat-pack furniture store
language: en
intents:
  missing_hardware:
    description: Request missing fittings
    examples: [screws are missing, no hinges in the box, short of dowels, need spare fittings]
    required: [unit]
    optional: [fittings, step]
  assembly:
    description: Book assembly
    examples: [can someone build it, book assembly, need an assembler, put it together for me]
    required: [unit, build_day]
    optional: [build_time, street]
  return_unit:
    description: Return furniture
    examples: [return the wardrobe, doesn't fit the room, send it back, collect and refund]
    required: [receipt]
    optional: [unit, assembled, bought_day, pickup_day]
  buy_unit:
    description: Buy furniture
    examples: [order a bookcase, buy a desk, I want the bed frame, get another shelf]
    required: [unit]
    optional: [street]
entities:
  unit:
    type: text
    description: Furniture item
    examples: [Holm wardrobe, corner desk, bunk bed, tall bookcase, shoe cabinet, TV bench, extending table, chest of drawers]
  fittings:
    type: choice
    description: Missing fittings
    values:
      screws: []
      dowels: []
      hinges: []
      cam locks: []
      handles: []
    many: true
  step: {type: integer, description: Step of the instructions reached}
  assembled: {type: boolean, description: Already assembled}
  bought_day: {type: date, description: Purchase day, prefer: past}
  build_day: {type: date, description: Assembly day}
  build_time: {type: time, description: Assembly time}
  pickup_day: {type: date, description: Return collection day}
  street:
    type: text
    description: Customer address
    examples: [44 Tilbury Road, 9 Aster Court, 1310 Monroe St, 2 Gable End, 76 Park Crescent, 508 Hudson Ave, 15 Mason's Row, 63 Overhill Drive]
  receipt: {type: pattern, description: Receipt number, pattern: '\d{4}-\d{4}'}
