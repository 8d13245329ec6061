name: store_flooring
description: Tile and flooring showroom
language: en
intents:
  order_floor:
    description: Order flooring
    examples: [I need tiles, order laminate, buy flooring, quote for my hallway]
    required: [range, area_m2]
    optional: [underlay, trims, delivery_date, site]
  breakages:
    description: Report broken boxes
    examples: [tiles arrived cracked, broken boxes, damaged pallet, chipped planks]
    required: [boxes_broken]
    optional: [boxes_total, range, unloaded_on]
  top_up:
    description: Order more from the same batch
    examples: [ran short, need two more boxes, same batch, top up my order]
    required: [extra_boxes]
    optional: [range, shade_code, delivery_date]
entities:
  range:
    type: text
    description: Product range
    examples: [Carrara Gloss, Rustic Oak laminate, Metro White, Slate Riven, Herringbone Walnut, Terrazzo Blush, Coastal Vinyl, Zellige Green]
  area_m2: {type: number, description: Area in square metres}
  boxes_total: {type: integer, description: Boxes delivered in all}
  boxes_broken: {type: integer, description: Boxes damaged}
  extra_boxes: {type: integer, description: Additional boxes wanted}
  underlay: {type: boolean, description: Underlay needed}
  trims:
    type: choice
    description: Sundries
    values:
      grout: []
      adhesive: []
      spacers: []
      edging: []
    many: true
  unloaded_on: {type: date, description: Day it was delivered, prefer: past}
  delivery_date: {type: date, description: Day to deliver}
  shade_code: {type: pattern, description: Batch shade code, pattern: '\d{2}[A-Z]\d'}
  site:
    type: text
    description: Delivery address
    examples: [5 Tanners Row, 118 Clifton Road, 27 Bay Street, 'Unit 4, Kings Yard', 63 Westbourne Ave, 9 Saxon Close, 340 Juniper Dr, 1 Lock
        Cottages]
