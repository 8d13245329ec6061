name: desk_tv_package
description: Satellite TV accounts
language: en
intents:
  edit_channels:
    description: Change channel packs
    examples: [add sports, remove movies, change my channels, I want the kids pack]
    required: [packs]
    optional: []
  swap_box:
    description: Exchange the set-top box
    examples: [upgrade my box, box keeps freezing, swap my receiver, need a new box]
    required: [box_wanted]
    optional: [box_owned, rooms, engineer_date, self_install]
  leave:
    description: Cancel the service
    examples: [cancel my TV, I'm leaving, close my account, end my contract]
    required: [end_date]
    optional: [rival, rival_price, our_price]
entities:
  packs:
    type: choice
    description: Channel packs
    many: true
    values: [sports, movies, kids, news, documentaries]
  box_owned:
    type: choice
    description: Box in the home now
    values: [basic, recorder, 4k]
  box_wanted:
    type: choice
    description: Box to be supplied
    values: [basic, recorder, 4k]
  rooms: {type: integer, description: Rooms needing TV}
  engineer_date: {type: date, description: Installation day}
  self_install: {type: boolean, description: Customer sets it up alone}
  end_date: {type: date, description: Last day of service}
  rival:
    type: text
    description: Provider they are moving to
    examples: [Virgin Media, DirecTV, YouTube TV, BT, Xfinity, Freely, Sling, Now TV]
  rival_price: {type: money, description: Competitor's monthly price}
  our_price: {type: money, description: Monthly price paid to us}
