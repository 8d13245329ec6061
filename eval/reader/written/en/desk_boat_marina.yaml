name: desk_boat_marina
description: Marina berths and boatyard
language: en
intents:
  visitor_berth:
    description: Book a berth
    examples: [berth for the night, visitor mooring, space for my boat, book a slip]
    required: [boat, arriving]
    optional: [departing, length_m, draft_m, shore_power]
  haul_out:
    description: Book a lift
    examples: [haul out, lift my boat, antifoul booking, winter storage]
    required: [lift_day]
    optional: [yard_jobs, last_lifted, boat]
  change_berth:
    description: Move berth
    examples: [change my berth, move pontoon, different slip, swap moorings]
    required: [berth_wanted]
    optional: [berth_now]
entities:
  boat:
    type: text
    description: Boat name
    examples: [Sea Thrift, Blue Moon, Kittiwake, Second Wind, La Paloma, Osprey II, Wanderer, Salty Dog]
  length_m: {type: number, description: Length in metres}
  draft_m: {type: number, description: Draft in metres}
  arriving: {type: date, description: Arrival}
  departing: {type: date, description: Departure}
  lift_day: {type: date, description: Lift date}
  last_lifted: {type: date, description: Previous lift, prefer: past}
  shore_power: {type: boolean, description: Needs electricity}
  yard_jobs:
    type: choice
    description: Yard work
    many: true
    values: [wash, antifoul, anodes, survey]
  berth_now: {type: pattern, description: Present berth, pattern: '[A-F]\d{2}'}
  berth_wanted: {type: pattern, description: Berth asked for, pattern: '[A-F]\d{2}'}
