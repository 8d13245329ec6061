name: store_outerwear
description: Outdoor clothing retailer
language: en
intents:
  check_status:
    description: Check an order's progress
    examples: [where's my jacket, order status, has it left the warehouse, it's late]
    required: [order_id]
    optional: [garment, placed_on, full_name]
  start_return:
    description: Return a garment
    examples: [I want to return this, send it back, doesn't suit me, refund my coat]
    required: [order_id, return_method]
    optional: [garment, placed_on]
  exchange:
    description: Exchange size or colour
    examples: [need another size, swap the colour, too small, exchange please]
    required: [order_id]
    optional: [garment, size_have, size_want, colour_have, colour_want]
  new_order:
    description: Buy something
    examples: [I'd like to buy a fleece, order a parka, add another, get one more]
    required: [garment]
    optional: [size_want, colour_want]
entities:
  garment:
    type: text
    description: Item of clothing
    examples: [down parka, rain shell, fleece pullover, ski pants, merino base layer, puffer vest, softshell jacket, wool beanie]
  size_have:
    type: choice
    description: Size received
    values:
      S: [small]
      M: [medium]
      L: [large]
      XL: [extra large]
  size_want:
    type: choice
    description: Size wanted
    values:
      S: [small]
      M: [medium]
      L: [large]
      XL: [extra large]
  colour_have:
    type: choice
    description: Colour received
    values:
      black: []
      olive: []
      red: []
      blue: []
  colour_want:
    type: choice
    description: Colour wanted
    values:
      black: []
      olive: []
      red: []
      blue: []
  order_id: {type: pattern, description: Order ID, pattern: '\d{10}'}
  placed_on: {type: date, description: Date the order was placed, prefer: past}
  full_name:
    type: text
    description: Customer's full name
    examples: [Albert Sanders, Chloe Zhang, Ifeoma Eze, David Williams, Renata Kovac, Mateo Alvarez, Leila Farouk, Owen Pryce]
  return_method:
    type: choice
    description: How it goes back
    values:
      mail: [by post]
      in store: []
      drop off: []
