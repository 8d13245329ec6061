name: store_eliquid_candles
description: Candle and home scent maker, retail and trade
language: en
intents:
  retail_order:
    description: Buy candles
    examples: [order a candle, buy a diffuser, gift candles, wax melts please]
    required: [fragrance]
    optional: [small_jars, large_jars, add]
  trade_enquiry:
    description: Become a stockist
    examples: [wholesale prices, stock you in my shop, trade account, become a stockist]
    required: [shop]
    optional: [town, opening_order, launch]
  burn_problem:
    description: Report a candle problem
    examples: [it tunnels, wick drowned, glass cracked, no scent]
    required: [fragrance]
    optional: [hours_burned, bought_when]
entities:
  fragrance:
    type: text
    description: Scent
    examples: [Wild Fig, Sea Salt and Sage, Pomegranate Noir, Fresh Linen, Cedar Smoke, Lemon Grove, Winter Spice, Peony Blush]
  small_jars: {type: integer, description: Small jars}
  large_jars: {type: integer, description: Large jars}
  add:
    type: choice
    description: Add-ons
    values:
      matches: []
      wick trimmer: []
      gift box: []
      snuffer: []
    many: true
  shop:
    type: text
    description: Retailer's name
    examples: [Nest and Nook, The Gift Tree, Maison Bleu, Harbour Home, Fig Tree Interiors, Paper Crane, Little Luxuries, Bloom Room]
  town:
    type: text
    description: Retailer's town
    examples: [Ludlow, Asheville, St Ives, Kilkenny, Burlington, Hebden Bridge, Sausalito, Whitby]
  opening_order: {type: money, description: Value of a first trade order}
  launch: {type: date, description: When stock is needed}
  hours_burned: {type: number, description: Hours it has been burned}
  bought_when: {type: date, description: When it was bought, prefer: past}
