name: store_fireplace
description: Wood stoves and fireplace shop
language: en
intents:
  buy_stove:
    description: Buy a stove
    examples: [want a wood burner, order a stove, buy an electric fire, stove for my cabin]
    required: [stove]
    optional: [output_kw, flue_inches, fittings, install_on]
  glass_part:
    description: Order replacement glass
    examples: [door glass cracked, need stove glass, replacement pane, new glass]
    required: [stove, glass_width, glass_height]
    optional: [send_to]
  sweep:
    description: Book a sweep or service
    examples: [book a chimney sweep, annual service, smoke comes back in, sweep the flue]
    required: [visit_on]
    optional: [last_swept, send_to]
entities:
  stove:
    type: text
    description: Stove model
    examples: [Hamlet 5, Fjord Tall, Ember Inset, Stockton 8, Little Wenlock, Nordic Cube, Aspect Slim, Cabin Cook]
  output_kw: {type: number, description: Heat output in kW}
  flue_inches: {type: integer, description: Flue diameter in inches}
  glass_width: {type: integer, description: Glass width in mm}
  glass_height: {type: integer, description: Glass height in mm}
  fittings:
    type: choice
    description: Accessories
    values:
      hearth: []
      fan: []
      rope seal: []
      alarm: []
    many: true
  install_on: {type: date, description: Installation day}
  visit_on: {type: date, description: Sweep's visit}
  last_swept: {type: date, description: Previous sweep, prefer: past}
  send_to:
    type: text
    description: Customer's address
    examples: [2 Kiln Cottages, 45 Beacon Road, Fell View, 910 Aspen Loop, 16 Coppice Way, The Old Chapel, 73 Moss Lane, 8 Hearth Hill]
