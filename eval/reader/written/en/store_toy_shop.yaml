name: store_toy_shop
description: Toy retailer
language: en
intents:
  buy_toy:
    description: Buy a toy
    examples: [need a birthday present, order a toy, buy the train set, gift for my niece]
    required: [toy]
    optional: [child_age, how_many, wrap, deliver_by, spend]
  missing_pieces:
    description: Request missing parts
    examples: [pieces are missing, set is incomplete, no screws in the box, need a spare part]
    required: [toy]
    optional: [pieces_missing, opened_on, post_to]
  send_back:
    description: Return a toy
    examples: [return this toy, got a duplicate, refund please, she already has it]
    required: [order]
    optional: [toy, paid]
entities:
  toy:
    type: text
    description: The toy
    examples: [wooden train set, Space Station 900, dolls house, marble run, plush elephant, RC monster truck, chemistry kit, balance bike]
  child_age: {type: integer, description: Age of the child it is for}
  how_many: {type: integer, description: Number of toys to buy}
  pieces_missing: {type: integer, description: Number of pieces missing}
  wrap: {type: boolean, description: Gift wrap}
  deliver_by: {type: date, description: Needed by}
  opened_on: {type: date, description: When the box was opened, prefer: past}
  spend: {type: money, description: Budget}
  paid: {type: money, description: Price paid for the returned toy}
  post_to:
    type: text
    description: Where to post
    examples: [9 Tern Close, 114 Maple Ave, 'Flat 2, 60 High Road', 38 Birchwood Dr, 5 Kiln Yard, 701 Ocean Blvd, 27 Station Terrace, 86 Prospect
        Hill]
  order: {type: pattern, description: Order number, pattern: '\d{3}-\d{4}'}
