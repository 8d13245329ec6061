name: desk_sleeper_train
description: Overnight train reservations
language: en
intents:
  reserve:
    description: Reserve the sleeper
    examples: [book the night train, sleeper berth, overnight to Vienna, reserve a couchette]
    required: [board_at, alight_at, night]
    optional: [travellers, berth_wanted, share_ok]
  upgrade:
    description: Change accommodation
    examples: [upgrade my seat, get a proper bed, change to a cabin, downgrade my berth]
    required: [berth_wanted]
    optional: [berth_held]
  breakfast:
    description: Order breakfast
    examples: [order breakfast, wake up call, morning coffee, change my breakfast]
    required: [breakfast_items]
    optional: [wake_at]
entities:
  board_at:
    type: text
    description: Boarding station
    examples: [Euston, Munich, Paris Austerlitz, Stockholm, Zurich, Crewe, Milan, Hamburg]
  alight_at:
    type: text
    description: Destination station
    examples: [Fort William, Vienna, Nice, Narvik, Prague, Aberdeen, Palermo, Innsbruck]
  night: {type: date, description: Departure night}
  travellers: {type: integer, description: Passengers}
  berth_held:
    type: choice
    description: Accommodation booked
    values: [seat, couchette, cabin]
  berth_wanted:
    type: choice
    description: Accommodation wanted
    values: [seat, couchette, cabin]
  share_ok: {type: boolean, description: Willing to share with strangers}
  breakfast_items:
    type: choice
    description: Breakfast
    many: true
    values: [coffee, porridge, roll, juice]
  wake_at: {type: time, description: Wake-up call}
