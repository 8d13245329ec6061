name: store_fishing_tackle
description: Fishing tackle mail order
language: en
intents:
  tackle_order:
    description: Buy tackle
    examples: [need a new rod, order a reel, buy line, get some lures]
    required: [tackle]
    optional: [rod_ft, line_lb, terminal]
  live_bait:
    description: Order live or frozen bait
    examples: [order maggots, need worms, bait for the weekend, frozen squid]
    required: [bait, pints]
    optional: [trip_day]
  broken_rod:
    description: Claim for a broken rod or reel
    examples: [rod snapped, reel seized, tip broke, warranty on my rod]
    required: [tackle]
    optional: [broke_on, got_on, section]
entities:
  tackle:
    type: text
    description: Rod or reel
    examples: [carp rod, spinning reel, fly rod, feeder rod, baitcaster, beachcaster, travel rod, centrepin reel]
  bait:
    type: text
    description: Bait
    examples: [red maggots, lobworms, casters, frozen squid, ragworm, sandeels, pinkies, hemp seed]
  pints: {type: number, description: Pints of bait}
  rod_ft: {type: number, description: Rod length in feet}
  line_lb: {type: integer, description: Line strength in pounds}
  terminal:
    type: choice
    description: Small tackle
    values:
      hooks: []
      swivels: []
      floats: []
      weights: []
    many: true
  section:
    type: choice
    description: Broken section
    values:
      tip: []
      middle: []
      butt: [handle]
  broke_on: {type: date, description: When it broke, prefer: past}
  got_on: {type: date, description: When it was bought, prefer: past}
  trip_day: {type: date, description: Day of the trip}
  angler:
    type: text
    description: Customer name
    examples: [Terry Boon, Magnus Eriksen, Dwayne Fuller, Aled Hughes, Rui Fonseca, Kath Imrie, Bogdan Ilic, Sam Tuiasosopo]
