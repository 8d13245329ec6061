name: store_veg_box
description: Organic vegetable box scheme
language: en
intents:
  join:
    description: Start a box
    examples: [sign me up, start a veg box, I'd like weekly deliveries, join the scheme]
    required: [size_next]
    optional: [first_drop, address, dislikes]
  change_box:
    description: Change size or contents
    examples: [smaller box, no more beetroot, change my box, add eggs]
    required: []
    optional: [size_now, size_next, dislikes, add_ons]
  holiday:
    description: Skip deliveries
    examples: [skip next week, we're away, holiday stop, pause the box]
    required: [away_from]
    optional: [back_on]
  quality:
    description: Report poor produce
    examples: [veg was rotten, mouldy berries, wilted lettuce, bad box]
    required: [produce]
    optional: [box_came]
entities:
  size_now:
    type: choice
    description: Present box
    values:
      small: []
      medium: []
      large: []
  size_next:
    type: choice
    description: Box wanted
    values:
      small: []
      medium: []
      large: []
  dislikes:
    type: choice
    description: Vegetables never to send
    values:
      beetroot: []
      celery: []
      kale: []
      fennel: []
      mushrooms: []
    many: true
  add_ons:
    type: choice
    description: Weekly extras
    values:
      eggs: []
      milk: []
      bread: []
      honey: []
    many: true
  produce:
    type: text
    description: The item complained of
    examples: [strawberries, little gem lettuce, new potatoes, avocados, vine tomatoes, spinach, plums, courgettes]
  box_came: {type: date, description: Date of the poor box, prefer: past}
  first_drop: {type: date, description: First delivery}
  away_from: {type: date, description: First day away}
  back_on: {type: date, description: Day of return}
  address:
    type: text
    description: Address
    examples: [3 Apple Tree Yard, 52 Lark Rise, 170 Fern Hill Road, 9 Malt House Lane, 28 Cross Street, 'Flat 4, 11 Eaton Place', 6 Brook End,
      84 Station Road]
