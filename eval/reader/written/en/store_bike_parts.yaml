name: store_bike_parts
description: Online bicycle shop
language: en
intents:
  buy_bike:
    description: Order a bike
    examples: [I want a gravel bike, buy an e-bike, order a commuter, new bike please]
    required: [bike]
    optional: [frame_cm, upgrades, collection_store, ready_by]
  wrong_frame:
    description: Exchange the frame size
    examples: [frame is too big, need a smaller bike, doesn't fit me, swap frame size]
    required: [replacement_cm]
    optional: [delivered_cm, bike, ridden]
  track_build:
    description: Check on a build
    examples: [is my bike built, when will it be ready, order update, still waiting for my bike]
    required: [build_no]
    optional: [order_day]
entities:
  bike:
    type: text
    description: Bike model
    examples: [Ridge 29, CityLine 3, Gravel Pro, Volt Step-Through, Aero SL, Foldaway 16, Tourer Classic, Trail Kid 24]
  frame_cm: {type: integer, description: 'Frame size for a new order, cm'}
  delivered_cm: {type: integer, description: 'Frame size that was delivered, cm'}
  replacement_cm: {type: integer, description: 'Frame size to exchange for, cm'}
  upgrades:
    type: choice
    description: Fitted extras
    values:
      mudguards: [fenders]
      rack: []
      lights: []
      tubeless: []
    many: true
  collection_store:
    type: text
    description: Branch for collection
    examples: [Leeds Central, Portland East, Camden, Riverside Mall, Boulder, Cardiff Bay, Old Town, Northpoint]
  order_day: {type: date, description: When it was ordered, prefer: past}
  ready_by: {type: date, description: When it should be ready}
  build_no: {type: pattern, description: Build number, pattern: 'B\d{6}'}
  ridden: {type: boolean, description: Whether it was ridden outdoors}
