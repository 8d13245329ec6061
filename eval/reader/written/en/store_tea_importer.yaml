name: store_tea_importer
description: Loose leaf tea seller
language: en
intents:
  shop_tea:
    description: Buy tea
    examples: [order some oolong, buy green tea, more chai please, tea sampler]
    required: [tea_requested]
    optional: [grams, teaware, packaging]
  mixup:
    description: Report the wrong tea
    examples: [wrong tea in the pouch, this isn't what I ordered, mislabelled tin, sent the wrong blend]
    required: [tea_requested, tea_delivered]
    optional: [order_id]
  customs:
    description: Ask about import charges or delay
    examples: [stuck in customs, charged duty, import fee, held at the border]
    required: [order_id]
    optional: [duty_paid, goods_value, shipped_on, country]
entities:
  tea_requested:
    type: text
    description: Tea asked for
    examples: [Earl Grey, Darjeeling first flush, jasmine pearls, masala chai, sencha, milk oolong, rooibos, Silver Needle]
  tea_delivered:
    type: text
    description: Tea that came instead
    examples: [lapsang souchong, peppermint, genmaicha, Assam, chamomile, pu-erh, gunpowder green, hibiscus]
  grams: {type: integer, description: Grams to order}
  packaging:
    type: choice
    description: Packaging
    values:
      tin: []
      pouch: [refill]
      tea bags: []
  teaware:
    type: choice
    description: Teaware
    values:
      infuser: []
      teapot: []
      whisk: []
      scoop: []
    many: true
  duty_paid: {type: money, description: Import charge}
  goods_value: {type: money, description: Value of the goods}
  shipped_on: {type: date, description: Shipping date, prefer: past}
  country:
    type: text
    description: Destination country
    examples: [Canada, Norway, Germany, New Zealand, Ireland, Switzerland, Brazil, South Africa]
  order_id: {type: pattern, description: Order id, pattern: 'TEA\d{5}'}
