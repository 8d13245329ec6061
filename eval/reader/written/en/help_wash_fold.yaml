name: help_wash_fold
description: A laundry service that collects and returns washing
language: en
intents:
  schedule_pickup:
    description: Book a laundry collection
    examples: [please collect my washing, I need a laundry pickup, book a wash and fold, can you take some bags]
    required: [pickup_day, address, bags_sent]
    optional: [return_day, detergent, ironing]
  missing_laundry:
    description: Report laundry that did not come back
    examples: [a bag is missing, my shirt did not come back, you lost my washing, I got fewer bags back]
    required: [order_ref]
    optional: [lost_item, bags_sent, bags_returned]
  change_return:
    description: Change when or where clean laundry is delivered
    examples: [move my delivery, bring it back another day, deliver to my office instead, I will not be home for the drop-off]
    required: [order_ref]
    optional: [return_day, address]
entities:
  order_ref: {type: pattern, pattern: 'WF\d{5}', description: Order reference}
  pickup_day: {type: date, description: Day we collect the dirty laundry}
  return_day: {type: date, description: Day we bring it back clean}
  bags_sent: {type: integer, description: Number of bags the customer hands over}
  bags_returned: {type: integer, description: Number of bags that came back}
  address:
    type: text
    description: Where the driver should call
    examples: [14 Alder Road, 220 West Pine Street, Flat 3 Regent Court, 9 Quay Lane, 71 Milton Avenue, 5 The Maltings, 860 Harbor Drive, 33 Kings Parade]
  lost_item:
    type: text
    description: The garment or linen that is missing
    examples: [blue oxford shirt, duvet cover, grey hoodie, bath towel, linen trousers, school jumper, silk pillowcase, running tights]
  detergent:
    type: choice
    description: Detergent to use
    values: {regular: [standard], unscented: [fragrance free], eco: [plant based]}
  ironing: {type: boolean, description: Whether the laundry is ironed}
