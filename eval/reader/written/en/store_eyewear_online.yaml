name: store_eyewear_online
description: Online contact lens and glasses shop
language: en
intents:
  reorder_lenses:
    description: Reorder contact lenses
    examples: [more contacts please, reorder my dailies, running low on lenses, buy lenses]
    required: [lens_brand]
    optional: [left_boxes, right_boxes, ship_speed]
  swap_frames:
    description: Exchange glasses frames
    examples: [these frames don't suit me, swap my glasses, different frames, exchange my specs]
    required: [frame_wanted]
    optional: [frame_owned, coatings]
  where_is_it:
    description: Track an order
    examples: [where are my glasses, lenses not arrived, order status, has it been posted]
    required: [ref]
    optional: [ordered, need_by]
entities:
  lens_brand:
    type: text
    description: Contact lens product
    examples: [AquaDay, ClearSight Toric, Oasis Monthly, FreshView 30, Hydra One, NightWear, SoftLux Multi, Bio Dailies]
  left_boxes: {type: integer, description: Boxes for the left eye}
  right_boxes: {type: integer, description: Boxes for the right eye}
  frame_owned:
    type: text
    description: Frames they received
    examples: [Harper, Round Tortoise, Aviator Slim, Baker, Cat Eye 2, Milo, Rimless Ti, Winston]
  frame_wanted:
    type: text
    description: Frames they would like
    examples: [Durand, Percey Oval, Wayfare Matte, Hollis, Clubman, Ada, Wire Hex, Felix Wide]
  coatings:
    type: choice
    description: Lens coatings
    values:
      anti-glare: []
      blue light: []
      scratch resistant: []
      photochromic: []
    many: true
  ordered: {type: date, description: Order date, prefer: past}
  need_by: {type: date, description: Deadline for arrival}
  ref: {type: pattern, description: Order reference, pattern: 'EY\d{5}'}
  ship_speed:
    type: choice
    description: Shipping
    values:
      standard: []
      express: []
      overnight: []
