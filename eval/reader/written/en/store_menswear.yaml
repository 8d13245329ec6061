name: store_menswear
description: Suits and shirts shop
language: en
intents:
  order_suit:
    description: Buy tailoring
    examples: [need a suit, order shirts, buy a blazer, something for a wedding]
    required: [garment]
    optional: [chest, waist, cut, occasion_date]
  exchange_fit:
    description: Exchange for another cut or size
    examples: [too tight, swap slim for regular, trousers don't fit, exchange the jacket]
    required: [order_id]
    optional: [garment, cut_received, cut]
  promo_problem:
    description: A discount didn't apply
    examples: [code didn't work, promo is invalid, charged full price, discount missing]
    required: [promo_code]
    optional: [price_charged, price_expected, order_day]
entities:
  garment:
    type: text
    description: Garment
    examples: [navy suit, oxford shirt, dinner jacket, tweed blazer, chinos, linen suit, overcoat, waistcoat]
  chest: {type: integer, description: Chest size}
  waist: {type: integer, description: Waist size}
  cut:
    type: choice
    description: Cut wanted
    values:
      slim: []
      regular: [classic]
      relaxed: []
  cut_received:
    type: choice
    description: Cut they have
    values:
      slim: []
      regular: [classic]
      relaxed: []
  occasion_date: {type: date, description: Date it is needed}
  order_day: {type: date, description: Date of the order, prefer: past}
  order_id: {type: pattern, description: Order id, pattern: '\d{7}'}
  promo_code: {type: pattern, description: Promo code, pattern: '[A-Z]{4,6}\d{2}'}
  price_charged: {type: money, description: Price charged}
  price_expected: {type: money, description: Price expected}
