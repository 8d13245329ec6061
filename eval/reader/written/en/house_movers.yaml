name: house_movers
description: A removals firm
language: en
intents:
  get_quote:
    description: Price a move
    examples: [how much to move house, I need movers, quote for a removal, we're relocating next month]
    required: [from_town, to_town]
    optional: [bedrooms, move_day, services, from_floor, to_floor, lift, budget]
  book_storage:
    description: Put things in storage
    examples: [I need storage, can you hold our stuff, somewhere to keep furniture, store some boxes]
    required: [weeks]
    optional: [move_day]
entities:
  from_town:
    type: text
    description: Where the move starts
    examples: [Reading, Hackney, Tacoma, Glasgow, Queens, Swindon, Boulder, St Albans, Fresno, Derby, Ann Arbor, Croydon]
  to_town:
    type: text
    description: Where the move ends
    examples: [Bristol, Walthamstow, Spokane, Aberdeen, Hoboken, Margate, Fort Collins, Hove, Sacramento, Sheffield, Madison, Milton Keynes]
  bedrooms: {type: integer, description: Bedrooms in the current home}
  move_day: {type: date, description: Moving day}
  services:
    type: choice
    description: Extra services
    many: true
    values:
      packing: []
      unpacking: []
      disassembly: [dismantling]
      piano: []
      cleaning: []
      boxes: []
  from_floor: {type: integer, description: Floor at the pickup}
  to_floor: {type: integer, description: Floor at the destination}
  lift: {type: boolean, description: Whether there is a lift}
  budget: {type: money, description: Budget}
  weeks: {type: integer, description: Weeks of storage}
