name: shoe_exchange
description: Exchanges and refunds at an online shoe shop
language: en
intents:
  exchange:
    description: Swap shoes for another size or colour
    examples: [I need a different size, can I swap these for another colour, 'these pinch, send a bigger pair', exchange please]
    required: [order_no, size_wanted]
    optional: [shoe, size_received, colour, bought_on, keep_box]
  refund:
    description: Return shoes for money back
    examples: [I want my money back, how do I return these, refund my order, sending them back for good]
    required: [order_no]
    optional: [shoe, refund_to, bought_on]
  track:
    description: Find out where an order is
    examples: [where are my shoes, has it shipped, still no parcel, tracking hasn't moved]
    required: [order_no]
    optional: [shoe, bought_on]
entities:
  order_no: {type: pattern, description: Order number, pattern: 'SH\d{6}'}
  shoe:
    type: text
    description: The shoes concerned
    examples: [chelsea boots, trail runners, loafers, ballet flats, Air Glide 3s, suede brogues, wellies, high tops, hiking boots, slingbacks,
      canvas slip-ons, court heels]
  size_received: {type: number, description: Size that the customer has now}
  size_wanted: {type: number, description: Size that the customer wants instead}
  colour:
    type: choice
    description: Colour wanted
    values:
      black: []
      tan: [light brown]
      white: []
      navy: [dark blue]
      red: []
  bought_on: {type: date, description: Day of purchase, prefer: past}
  refund_to:
    type: choice
    description: Where the refund goes
    values:
      card: [original payment]
      store credit: [voucher]
      paypal: []
  keep_box: {type: boolean, description: Whether the customer still has the box}
