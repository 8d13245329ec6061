name: grocery_delivery
description: An online supermarket
language: en
intents:
  edit_basket:
    description: Change an order
    examples: [add milk to my order, I forgot something, take that off my shopping, update my basket]
    required: []
    optional: [basket, order_code, substitutes, bags]
  book_slot:
    description: Choose a delivery slot
    examples: [book a delivery, change my slot, when can you come, I need it sooner]
    required: [slot_day]
    optional: [after, before, instructions]
  refund_item:
    description: Get money back for an item
    examples: [the eggs were broken, I was charged for something missing, out of date food, refund an item]
    required: [bad_item]
    optional: [refund_amount]
entities:
  basket:
    type: text
    description: Products in the order
    many: true
    examples: [oat milk, bananas, bin bags, cheddar, sourdough, nappies, coffee, olive oil, dog food, eggs, toilet roll, frozen peas, orange juice,
      pasta]
  order_code: {type: pattern, description: Order code, pattern: 'G\d{8}'}
  substitutes: {type: boolean, description: Whether substitutions are allowed}
  bags: {type: boolean, description: Whether to pack in bags}
  slot_day: {type: date, description: Delivery day}
  after: {type: time, description: Start of the delivery window}
  before: {type: time, description: End of the delivery window}
  instructions:
    type: text
    description: Note for the driver
    examples: [use the side door, ring twice, leave with concierge, call on arrival, beware of the dog, top floor, gate code 4412, knock loudly,
      park in bay 6, back entrance, buzz flat 3, don't block the drive]
  bad_item:
    type: text
    description: Product complained of
    examples: [strawberries, yoghurt, chicken breasts, red wine, lettuce, ice cream, hummus, bagels, mince, tomatoes, smoked salmon, cream]
  refund_amount: {type: money, description: Amount to refund}
