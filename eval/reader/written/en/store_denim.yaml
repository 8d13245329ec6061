name: store_denim
description: Support chat of an online jeans brand
language: en
intents:
  track_order:
    description: Find out where an order is
    examples: [where are my jeans, has it shipped, parcel is late, check my order]
    required: [order_id]
    optional: [product, purchase_date]
  exchange_size:
    description: Swap for another size
    examples: [these don't fit, need a bigger waist, can I swap sizes, wrong size came]
    required: [order_id, new_waist]
    optional: [product, current_waist]
  get_refund:
    description: Return for money back
    examples: [I want a refund, send these back, return my order, money back please]
    required: [order_id]
    optional: [product, refund_method, purchase_date, pickup_date]
  buy:
    description: Place a new order
    examples: [I'd like to buy jeans, order another pair, can I get these, add to my cart]
    required: [product]
    optional: [new_waist, wash, customer_name]
entities:
  order_id: {type: pattern, description: Order number, pattern: '\d{8}'}
  product:
    type: text
    description: The garment
    examples: [slim taper jeans, bootcut jeans, trucker jacket, high rise mom jeans, denim skirt, carpenter pants, selvedge straights, overalls]
  current_waist: {type: integer, description: Waist size the customer received}
  new_waist: {type: integer, description: Waist size the customer wants}
  wash:
    type: choice
    description: Denim wash wanted
    values:
      raw: []
      stonewash: []
      black: []
      light: [bleached]
  purchase_date: {type: date, description: When the order was placed, prefer: past}
  pickup_date: {type: date, description: When the courier should collect the return}
  refund_method:
    type: choice
    description: How to pay the refund
    values:
      card: [credit card]
      gift card: [store credit]
      paypal: []
  customer_name:
    type: text
    description: Full name on the account
    examples: [Crystal Minh, Joyce Wu, Alessandro Phoenix, Tunde Bakare, Norman Bouchard, Sana Afzal, Maria del Pilar Ortiz, Kevin O'Rourke]
