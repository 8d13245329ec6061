name: gadget_store
description: Orders at an online electronics shop
language: en
intents:
  modify_order:
    description: Change an order that has not shipped
    examples: [change my pending order, I picked the wrong model, can I switch the payment method, update an item before it ships]
    required: [order_number]
    optional: [product, finish, storage_gb, ship_speed, pay_with, user_id]
  cancel_order:
    description: Cancel an order
    examples: [cancel my order, I don't want it any more, ordered by accident, stop that purchase]
    required: [order_number, cancel_reason]
    optional: [user_id]
  price_match:
    description: Match a rival's price
    examples: [I saw it cheaper, will you match this price, it went on sale after I bought it, price adjustment]
    required: [product, their_price]
    optional: [our_price, competitor]
entities:
  order_number: {type: pattern, description: Order number, pattern: '#W\d{7}'}
  user_id: {type: pattern, description: Customer's user id, pattern: '[a-z]+_[a-z]+_\d{4}'}
  product:
    type: text
    description: The product
    examples: [mechanical keyboard, smart watch, e-reader, action camera, bluetooth speaker, tablet, gaming mouse, desk lamp, robot vacuum, wireless
        earbuds, air purifier, 4K monitor]
  finish:
    type: choice
    description: Colour of the product
    values: [black, silver, blue, gold, white]
  storage_gb: {type: integer, description: Storage in GB}
  ship_speed:
    type: choice
    description: Shipping speed
    values:
      standard: []
      two-day: []
      overnight: [next day]
  pay_with:
    type: choice
    description: Payment method
    values:
      credit card: [visa, mastercard]
      gift card: []
      paypal: []
  cancel_reason:
    type: choice
    description: Why it is cancelled
    values: [no longer needed, ordered by mistake, found cheaper]
  competitor:
    type: text
    description: The rival shop
    examples: [Amazon, Walmart, Currys, Target, Newegg, Argos, B&H, Costco, John Lewis, Micro Center, eBay, Staples]
  our_price: {type: money, description: Our price}
  their_price: {type: money, description: The rival's price}
