name: store_department
description: General department store help desk
language: en
intents:
  order_status:
    description: Where an order is
    examples: [where is my package, has my order shipped, check delivery status, it says delivered but isn't here]
    required: [order_number]
    optional: [item_name, order_date]
  refund_status:
    description: Where a refund is
    examples: [haven't got my refund, check refund status, when will I be refunded, money not back yet]
    required: [order_number]
    optional: [refund_amount, returned_date]
  update_shipping:
    description: Change shipping details
    examples: [change my address, upgrade shipping, ship it elsewhere, faster delivery]
    required: [order_number]
    optional: [shipping_address, shipping_tier]
  make_purchase:
    description: Buy an item
    examples: [I want to buy this, place an order, can you order it for me, add to my order]
    required: [item_name]
    optional: [shipping_address, shipping_tier, payment]
entities:
  item_name:
    type: text
    description: The item
    examples: [leather ankle boots, cashmere scarf, bath towel set, linen shirt, table lamp, yoga mat, crossbody bag, duvet cover]
  order_number: {type: pattern, description: Order number, pattern: '\d{9}'}
  order_date: {type: date, description: Day it was ordered, prefer: past}
  returned_date: {type: date, description: Day it was sent back, prefer: past}
  refund_amount: {type: money, description: Refund expected}
  shipping_address:
    type: text
    description: Address to ship to
    examples: ['6821 First Ave, Newark', 12 Kingsley Road, 305 Primrose Lane, '49 Woodshore St, Apt 2', 8 Lexington Court, 7700 Brushwick Dr,
      90 Carver Street, 14 Holly Mount]
  shipping_tier:
    type: choice
    description: Shipping speed
    values:
      standard: []
      two day: []
      overnight: [next day]
  payment:
    type: choice
    description: Payment method
    values:
      credit card: []
      debit card: []
      paypal: []
      gift card: []
  account_holder:
    type: text
    description: Name on the account
    examples: [Nadia Petrova, Samuel Oyelaran, Kristen Dube, Hiroshi Abe, Lourdes Pacheco, Ethan Goldberg, Mai Vang, Declan Byrne]
