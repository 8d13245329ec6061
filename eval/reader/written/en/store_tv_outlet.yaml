name: store_tv_outlet
description: Television and audio retailer
language: en
intents:
  buy_tv:
    description: Buy a TV
    examples: [I want a new TV, order the OLED, shopping for a television, buy a soundbar]
    required: [product_name]
    optional: [inches, services, install_date]
  price_match:
    description: Claim a lower price
    examples: [it's cheaper elsewhere, match this price, price dropped, refund the difference]
    required: [our_price, their_price]
    optional: [competitor, product_name, sale_date]
  damaged_on_arrival:
    description: Report transit damage
    examples: [screen is cracked, TV came broken, box was crushed, dead out of the box]
    required: [order_no]
    optional: [product_name, install_date, resolution]
entities:
  product_name:
    type: text
    description: Model
    examples: [Bravia X90, LG C3 OLED, Frame TV, Hisense U8, TCL Q7, Sonos Beam, Neo QLED, Vizio M Series]
  inches: {type: integer, description: Screen size}
  our_price: {type: money, description: Price at our shop}
  their_price: {type: money, description: Competitor's price}
  competitor:
    type: text
    description: Shop with the lower price
    examples: [Volt City, MegaMart, ScreenDeals, Hartley Electric, ShopRight, AV Direct, Big Box, TechBarn]
  sale_date: {type: date, description: When they bought from us, prefer: past}
  install_date: {type: date, description: Day of delivery or install}
  services:
    type: choice
    description: Added services
    values:
      wall mount: []
      recycling: []
      setup: []
      extended warranty: []
    many: true
  order_no: {type: pattern, description: Order number, pattern: 'TV\d{7}'}
  resolution:
    type: choice
    description: Remedy
    values:
      replace: []
      refund: []
      discount: []
