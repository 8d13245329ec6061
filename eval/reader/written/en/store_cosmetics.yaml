name: store_cosmetics
description: Beauty retailer
language: en
intents:
  shade_swap:
    description: Exchange for another shade
    examples: [foundation is too dark, wrong shade, swap my concealer, need a lighter one]
    required: [shade_needed]
    optional: [shade_bought, item]
  shop:
    description: Buy products
    examples: [I want to order a serum, buy lipstick, add to bag, restock my cleanser]
    required: [item]
    optional: [units, minis, promo]
  reaction:
    description: Report a skin reaction
    examples: [it gave me a rash, allergic reaction, my skin is burning, broke me out]
    required: [item]
    optional: [first_used, skin, contact_email]
entities:
  item:
    type: text
    description: Product
    examples: [Silk Foundation, vitamin C serum, brow gel, matte lipstick, night cream, tinted sunscreen, cream concealer, retinol drops]
  shade_bought:
    type: text
    description: Shade they have
    examples: [Warm Sand, Porcelain, Deep Mocha, Honey 30, Cool Beige, Chestnut, Golden Tan, Fair Rose]
  shade_needed:
    type: text
    description: Shade they want
    examples: [Soft Ivory, Caramel, Espresso, Almond 20, Neutral Buff, Toffee, Light Olive, Rich Amber]
  units: {type: integer, description: Quantity}
  minis:
    type: choice
    description: Free minis
    values:
      mascara: []
      perfume: []
      toner: []
      lip balm: []
    many: true
  skin:
    type: choice
    description: Skin type
    values:
      dry: []
      oily: []
      combination: []
      sensitive: []
  first_used: {type: date, description: First use, prefer: past}
  need_for: {type: date, description: Needed by}
  promo: {type: pattern, description: Promo code, pattern: '[A-Z]{4}\d{2}'}
  contact_email: {type: email, description: Email for follow-up}
