name: store_fishmonger
description: Seafood delivered from the harbour
language: en
intents:
  order_seafood:
    description: Order fish
    examples: [fresh fish for Friday, order oysters, buy a lobster, need salmon]
    required: [catch]
    optional: [portions, portion_grams, preparation, eat_on]
  not_fresh:
    description: Complain about freshness
    examples: [fish smelled, mussels were dead, ice had melted, not fresh]
    required: [catch]
    optional: [landed_on, make_good]
  redeliver:
    description: Rearrange delivery
    examples: [missed the driver, change the day, deliver elsewhere, not in tomorrow]
    required: [docket]
    optional: [deliver_on, leave_with]
entities:
  catch:
    type: text
    description: Seafood
    examples: [sea bass, king scallops, mussels, dressed crab, monkfish, smoked haddock, tuna steaks, langoustines]
  portions: {type: integer, description: Number of portions}
  portion_grams: {type: integer, description: Grams per portion}
  preparation:
    type: choice
    description: Preparation
    values:
      scaled: []
      filleted: []
      skinned: []
      pin boned: []
    many: true
  eat_on: {type: date, description: Day it will be eaten}
  deliver_on: {type: date, description: Delivery day}
  landed_on: {type: date, description: Day the box arrived, prefer: past}
  make_good:
    type: choice
    description: Remedy
    values:
      refund: []
      replacement: []
      voucher: []
  leave_with:
    type: text
    description: Person to leave it with
    examples: [Mrs Patel, Joe Kinsella, the concierge, Agnes Moberg, Danny Cho, the corner shop, Rita Alves, Mr Osei]
  docket: {type: pattern, description: Docket number, pattern: 'F\d{5}'}
