name: store_craft_market
description: Marketplace for handmade goods, buyer help
language: en
intents:
  custom_request:
    description: Ask a maker for a custom item
    examples: [can I get this personalised, custom order, commission a piece, made to order]
    required: [listing]
    optional: [shop_name, personalisation, wanted_by, offer_price]
  open_case:
    description: Open a dispute with a seller
    examples: [seller isn't replying, item not as described, open a case, I was scammed]
    required: [shop_name]
    optional: [listing, paid_on, total_paid, outcome]
  cancel_purchase:
    description: Cancel before dispatch
    examples: [cancel my order, bought by mistake, don't want it any more, stop the order]
    required: [purchase_id]
    optional: [listing]
entities:
  listing:
    type: text
    description: Item listed
    examples: [ceramic mug, macrame wall hanging, leather journal, knitted baby blanket, walnut cutting board, pet portrait, soy candle set, name
        necklace]
  shop_name:
    type: text
    description: Seller's shop
    examples: [WillowAndWren, Clay by Kemi, North Fork Leather, TinyStitchCo, Oak Owl, Studio Marisol, The Wick Witch, PaperFoxPrints]
  personalisation:
    type: text
    description: Text to put on the item
    examples: [The Nguyens, Best Grandpa, Baby Ezra, Home Sweet Home, Chef Dani, Adventure awaits, Mr and Mrs Cole, Rosie]
  paid_on: {type: date, description: Payment date, prefer: past}
  wanted_by: {type: date, description: Date the buyer needs it}
  total_paid: {type: money, description: Amount paid}
  offer_price: {type: money, description: Price offered for custom work}
  outcome:
    type: choice
    description: What the buyer wants from the case
    values:
      full refund: []
      partial refund: []
      resend: []
  purchase_id: {type: pattern, description: Purchase id, pattern: '\d{10}'}
