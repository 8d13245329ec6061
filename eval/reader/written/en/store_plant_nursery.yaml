name: store_plant_nursery
description: Mail-order plants
language: en
intents:
  order_plants:
    description: Buy plants
    examples: [I'd like some lavender, order a fruit tree, buy hedging, send me seedlings]
    required: [plant, quantity]
    optional: [pot_litres, dispatch, sundries]
  dead_plant:
    description: Claim on the plant guarantee
    examples: [my plant died, arrived wilted, guarantee claim, half of them are dead]
    required: [plant]
    optional: [number_dead, planted_on]
  wrong_plant:
    description: Report a mislabelled plant
    examples: [this isn't what I ordered, wrong variety, mislabelled, flowers are the wrong colour]
    required: [colour_ordered, colour_got]
    optional: [plant, order_ref]
entities:
  plant:
    type: text
    description: Plant
    examples: [lavender, climbing rose, box hedging, dwarf apple tree, hydrangea, tomato seedlings, Japanese maple, clematis]
  quantity: {type: integer, description: Number to order}
  number_dead: {type: integer, description: Number that died}
  pot_litres: {type: number, description: Pot size in litres}
  colour_ordered:
    type: choice
    description: Flower colour that was ordered
    values:
      white: []
      pink: []
      blue: []
      red: []
      yellow: []
  colour_got:
    type: choice
    description: Flower colour that came
    values:
      white: []
      pink: []
      blue: []
      red: []
      yellow: []
  planted_on: {type: date, description: When it was planted, prefer: past}
  dispatch: {type: date, description: When to send}
  sundries:
    type: choice
    description: Garden extras
    values:
      compost: []
      stakes: []
      feed: []
      mulch: []
    many: true
  order_ref: {type: pattern, description: Order reference, pattern: 'G\d{6}'}
