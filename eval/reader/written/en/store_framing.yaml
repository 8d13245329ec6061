name: store_framing
description: Art prints and custom framing
language: en
intents:
  order_print:
    description: Order a print
    examples: [buy a print, order this poster, print my photo, canvas please]
    required: [artwork]
    optional: [width_in, height_in, frame_pick, glazing]
  reframe:
    description: Exchange the frame
    examples: [frame is the wrong colour, swap the frame, wanted oak, change the moulding]
    required: [frame_pick]
    optional: [frame_sent, artwork, order_id]
  transit_damage:
    description: Report damage
    examples: [glass is broken, print is creased, frame is chipped, arrived damaged]
    required: [order_id]
    optional: [artwork, delivered_day, hang_by]
entities:
  artwork:
    type: text
    description: Title of the work
    examples: [Harbour at Dusk, Blue Heron, Tokyo Rain, Wildflower Study, Desert Road, The Red Kite, Lemons on Linen, Northern Lights]
  width_in: {type: integer, description: Width in inches}
  height_in: {type: integer, description: Height in inches}
  frame_pick:
    type: choice
    description: Frame wanted
    values:
      oak: []
      walnut: []
      black: []
      white: []
      gold: []
  frame_sent:
    type: choice
    description: Frame delivered
    values:
      oak: []
      walnut: []
      black: []
      white: []
      gold: []
  glazing:
    type: choice
    description: Glazing
    values:
      glass: []
      acrylic: [perspex]
      museum glass: []
  mat: {type: boolean, description: With a mat}
  delivered_day: {type: date, description: Day it arrived, prefer: past}
  hang_by: {type: date, description: Day it must be on the wall}
  order_id: {type: pattern, description: Order id, pattern: 'ART\d{5}'}
