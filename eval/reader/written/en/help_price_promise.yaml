name: help_price_promise
description: Price matching and promo codes at an electrical shop
language: en
intents:
  price_match:
    description: Ask the shop to match a lower price
    examples: [I found it cheaper elsewhere, will you match this price, the price dropped after I bought it, I want the difference back]
    required: [item, lower_price]
    optional: [price_paid, order_id]
  promo_problem:
    description: A discount code was not accepted
    examples: [my code does not work, the voucher says invalid, the discount was not applied, I forgot to enter my coupon]
    required: [item]
    optional: [order_id, price_paid]
  return_item:
    description: Send a purchase back
    examples: [I want to return it, I will send it back, give me a full refund, start a return]
    required: [order_id, item]
entities:
  item:
    type: text
    description: The product in question
    examples: [air fryer, soundbar, cordless vacuum, gaming monitor, coffee grinder, electric toothbrush, dash cam, steam iron]
  order_id: {type: pattern, pattern: '\d{8}', description: Order number}
  price_paid: {type: money, description: What the customer paid us}
  lower_price: {type: money, description: The cheaper price to be matched}
