name: store_jersey_shop
description: Football club's official shop
language: en
intents:
  personalise_shirt:
    description: Order a printed shirt
    examples: [shirt with a name, order the home kit, print my name on it, buy a jersey]
    required: [kit_wanted]
    optional: [back_name, back_number, fit, patches]
  wrong_kit:
    description: Report the wrong shirt
    examples: [got the away shirt, wrong kit, not what I ordered, wrong print]
    required: [order_no]
    optional: [kit_sent, kit_wanted, back_name]
  chase_order:
    description: Chase an order
    examples: [shirt hasn't come, where's my order, will it arrive before the match, dispatch date]
    required: [order_no]
    optional: [placed, match_day]
entities:
  kit_wanted:
    type: choice
    description: Kit wanted
    values:
      home: []
      away: []
      third: []
      goalkeeper: [keeper]
  kit_sent:
    type: choice
    description: Kit that arrived
    values:
      home: []
      away: []
      third: []
      goalkeeper: [keeper]
  back_name:
    type: text
    description: Name to print
    examples: [OKAFOR, Grandad, Silva, De Jong, Little Leo, Nakamura, MURPHY, The Boss]
  back_number: {type: integer, description: Number to print}
  fit:
    type: choice
    description: Cut
    values:
      men: []
      women: [ladies]
      kids: [junior]
  patches:
    type: choice
    description: Sleeve patches
    values:
      league: []
      cup: []
      charity: []
    many: true
  placed: {type: date, description: Order date, prefer: past}
  match_day: {type: date, description: Match it is needed for}
  order_no: {type: pattern, description: Order number, pattern: 'FC\d{7}'}
  shirts: {type: integer, description: Number of shirts}
