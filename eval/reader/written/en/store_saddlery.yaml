name: store_saddlery
description: Equestrian shop
language: en
intents:
  order_tack:
    description: Buy tack or rugs
    examples: [need a turnout rug, order a bridle, buy a girth, new saddle pad]
    required: [tack]
    optional: [horse, size_required, fill_grams]
  swap_tack:
    description: Exchange for another size
    examples: [rug is too small, bridle doesn't fit, swap for cob size, exchange the girth]
    required: [size_required]
    optional: [size_supplied, tack, order_no]
  rug_wash:
    description: Book rug cleaning
    examples: [wash my rugs, reproof a rug, rug repair, collect dirty rugs]
    required: []
    optional: [heavy_rugs, light_rugs, treatments, yard, collect]
entities:
  tack:
    type: text
    description: Item
    examples: [turnout rug, snaffle bridle, leather girth, fly mask, headcollar, travel boots, stable rug, dressage pad]
  horse:
    type: text
    description: Horse's name
    examples: [Murphy, Bella, Captain Jack, Storm, Dolly, Apollo, Pickle, Silver Lady]
  size_supplied:
    type: choice
    description: Size supplied
    values:
      pony: []
      cob: []
      full: []
      extra full: []
  size_required:
    type: choice
    description: Size required
    values:
      pony: []
      cob: []
      full: []
      extra full: []
  fill_grams: {type: integer, description: Rug filling in grams}
  heavy_rugs: {type: integer, description: Heavyweight rugs to wash}
  light_rugs: {type: integer, description: Lightweight rugs to wash}
  treatments:
    type: choice
    description: Treatments
    values:
      wash: []
      reproof: []
      repair: []
    many: true
  yard:
    type: text
    description: Livery yard
    examples: [Hilltop Livery, Manor Farm, Oakridge Stables, Willow Equestrian, Longacre, Fox Covert Yard, Brookfield, Three Gates]
  collect: {type: date, description: Collection day}
  order_no: {type: pattern, description: Order number, pattern: 'EQ\d{5}'}
