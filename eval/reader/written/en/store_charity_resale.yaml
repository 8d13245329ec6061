name: store_charity_resale
description: Second-hand furniture charity shop
language: en
intents:
  donate:
    description: Offer furniture for collection
    examples: [donate a sofa, collect my furniture, giving away a table, house clearance]
    required: [donated_item]
    optional: [pickup_address, pickup_date, fire_label]
  reserve:
    description: Reserve or buy an item
    examples: [hold that dresser, buy the table, reserve it for me, I'll take the armchair]
    required: [wanted_item]
    optional: [hold_until, price, drop_address]
  refund_item:
    description: Return a purchase
    examples: [it has woodworm, return the chair, want my money back, it doesn't work]
    required: [till_receipt]
    optional: [wanted_item, sold_on, price]
entities:
  donated_item:
    type: text
    description: What they are giving
    examples: [three seater sofa, pine wardrobe, dining chairs, double bed, coffee table, recliner, filing cabinet, sideboard]
  wanted_item:
    type: text
    description: Shop item concerned
    examples: [Welsh dresser, wingback armchair, drop leaf table, teak bookcase, rocking chair, writing bureau, standard lamp, blanket box]
  pickup_address:
    type: text
    description: Where to collect the donation
    examples: [7 Nelson Street, 42 Cowper Road, 3 Almshouse Lane, 118 London Road, 25 Rectory Gardens, 9 Quarry Bank, 60 Albert Terrace, 14 The
        Crescent]
  drop_address:
    type: text
    description: Where to deliver a purchase
    examples: [2 Weavers Court, 81 Milton Ave, 16 Dove Close, 5 Signal Way, 33 Hope Street, 70 Fairfield Road, 12 Kiln Row, 48 West Parade]
  pickup_date: {type: date, description: Collection date}
  hold_until: {type: date, description: Reservation end}
  sold_on: {type: date, description: Date of purchase, prefer: past}
  price: {type: money, description: Price of the shop item}
  fire_label: {type: boolean, description: Fire safety label attached}
  till_receipt: {type: pattern, description: Receipt number, pattern: '\d{6}'}
