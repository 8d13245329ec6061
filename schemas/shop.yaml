name: shop
description: Orders, returns and deliveries of a clothes shop
language: en
timezone: America/New_York

intents:
  query_order:
    description: Look up an order and where its parcel is
    examples:
      - where is order [A-10293](order_id)
      - did the [red T-shirt](product) I bought [last Wednesday](order_date) ship yet
      - my parcel still hasn't arrived
      - can you track my package
      - what's the status of my order
      - when will the [jeans](product) I ordered get here
      - I'd like an update on [B-48810](order_id)
    required: [order_id]
    optional: [product, order_date, email]
  place_order:
    description: Buy an item
    examples:
      - I'd like to buy a [wool coat](product) in [medium](size)
      - can I get [two](quantity) of the [linen shirt](product)
      - I want to order a [scarf](product), [gift wrapped](extras)
      - do you have a [rain jacket](product) for under [$80](max_price)
      - I'm looking for a [black](color) [cardigan](product)
      - add a pair of [running shorts](product) to my basket
      - I need to place a new order
    required: [product, size]
    optional: [color, quantity, extras, max_price, address, delivery_date, email]
    event: purchase
  return_item:
    description: Send an item back for a refund or an exchange
    examples:
      - I want to return the [denim jacket](product)
      - these are [too small](reason), can I swap them for a [large](size)
      - the [sweater](product) arrived [damaged](reason) and I want my money back
      - how do I send something back
      - I need a refund for order [C-20417](order_id)
      - you sent me the [wrong item](reason)
      - can I exchange this
    required: [order_id, reason]
    optional: [product, size, refund_to]
    event: return
    recall_events: true
  change_delivery:
    description: Change where or when an order is delivered
    examples:
      - can you deliver it on [Friday](delivery_date) instead
      - please send order [A-55120](order_id) to [14 Alder Road](address)
      - I need to change my delivery address
      - I won't be home, can the courier come at [6 pm](delivery_time)
      - reschedule my delivery
      - I've moved, so the parcel has to go somewhere else
    required: [order_id]
    optional: [address, delivery_date, delivery_time, phone, signature]
  cancel_order:
    description: Cancel an order that has not shipped
    examples:
      - cancel order [D-77302](order_id)
      - I ordered by mistake, please cancel it
      - I don't want the [boots](product) any more, stop the order
      - is it too late to cancel
      - call off my purchase from [yesterday](order_date)
    required: [order_id]
    optional: [product, order_date, refund_to]

entities:
  order_id: {type: pattern, pattern: '[A-Z]-\d{5}', description: Order number}
  product:
    type: text
    description: The item
    examples: [red T-shirt, wool coat, linen shirt, rain jacket, jeans]
  order_date: {type: date, prefer: past, description: Day the order was placed}
  size:
    type: choice
    description: Size that the customer wants
    values: {XS: [extra small], S: [small], M: [medium], L: [large], XL: [extra large]}
  color:
    type: choice
    description: Color that the customer wants
    values: {black: [], white: [], gray: [grey], navy: [dark blue], red: [], green: [], beige: []}
  quantity: {type: integer, min: 1, max: 99, description: How many to buy}
  extras:
    type: choice
    many: true
    description: Extras to add to the order
    values: {gift wrap: [gift wrapped, gift wrapping], card: [greeting card], express shipping: [express]}
  max_price: {type: money, description: The most that the customer will pay}
  reason:
    type: choice
    description: Why the item goes back
    values:
      too small: [too tight]
      too big: [too large, too loose]
      damaged: [torn, ripped, faulty]
      wrong item: []
      changed mind: [changed my mind]
  refund_to:
    type: choice
    description: Where the refund goes
    values: {original payment: [my card, credit card], store credit: [voucher]}
  address:
    type: text
    description: Delivery address
    examples: [14 Alder Road, 220 Fulton Street]
    critical: true
    event: address_changed
  delivery_date: {type: date, description: Day to deliver on}
  delivery_time: {type: time, description: Time to deliver at}
  signature: {type: boolean, description: Whether someone must sign for the parcel}
  email: {type: email, scope: user, sensitive: true, description: The customer's email address}
  phone: {type: phone, scope: user, sensitive: true, description: The customer's phone number}

records:
  order:
    key: order_id
    keep: [status, total, eta]

tools:
  get_order: {cache: 5m}
  list_orders: {cache: 5m}
  search_products: {cache: 1h}
  get_customer: {cache: 1h, sets: {email: contact.email}}
  create_order: {effect: write}
  update_delivery: {effect: write}
  create_return: {effect: write}
  cancel_order: {effect: write}
