name: store_outdoor_furniture
description: Patio furniture and barbecues
language: en
intents:
  order_patio:
    description: Buy outdoor furniture or a grill
    examples: [order a patio set, buy a grill, need a parasol, garden sofa]
    required: [item]
    optional: [seats, cushion_ordered, extras, delivery]
  partial_delivery:
    description: Report missing boxes
    examples: [only some boxes came, box 2 is missing, incomplete delivery, part of my order]
    required: [order]
    optional: [boxes_expected, boxes_arrived, came]
  cushion_swap:
    description: Exchange cushions
    examples: [wrong cushion colour, swap the cushions, cushions aren't what I chose, change the fabric]
    required: [cushion_ordered]
    optional: [cushion_delivered, item]
entities:
  item:
    type: text
    description: Product
    examples: [rattan corner sofa, teak dining set, kettle grill, cantilever parasol, egg chair, fire pit table, pizza oven, sun lounger]
  seats: {type: integer, description: Number of seats}
  boxes_expected: {type: integer, description: Boxes that should have come}
  boxes_arrived: {type: integer, description: Boxes that came}
  cushion_ordered:
    type: choice
    description: Cushion colour chosen
    values:
      cream: []
      grey: []
      teal: []
      terracotta: []
  cushion_delivered:
    type: choice
    description: Cushion colour received
    values:
      cream: []
      grey: []
      teal: []
      terracotta: []
  extras:
    type: choice
    description: Extras
    values:
      cover: []
      assembly: []
      care kit: []
      base: []
    many: true
  came: {type: date, description: Day of the delivery, prefer: past}
  delivery: {type: date, description: Day to deliver}
  order: {type: pattern, description: Order number, pattern: 'OD\d{6}'}
