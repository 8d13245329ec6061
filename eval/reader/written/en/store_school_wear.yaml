name: store_school_wear
description: School uniform outfitter
language: en
intents:
  buy_uniform:
    description: Buy uniform
    examples: [need a blazer, order school uniform, PE kit please, buy a jumper]
    required: [school, garments]
    optional: [pupil, chest_wanted, term_start]
  swap_size:
    description: Exchange a size
    examples: [blazer is too small, swap for bigger, doesn't fit him, exchange size]
    required: [chest_wanted]
    optional: [chest_bought, order_ref, tags_on]
  name_labels:
    description: Order name labels
    examples: [need name tapes, iron on labels, order labels, name tags]
    required: [pupil]
    optional: [label_count, label_type]
entities:
  school:
    type: text
    description: School
    examples: [St Mary's Primary, Oakfield Academy, King Edward's, Hillview High, Brookside Juniors, Trinity College, Ashgrove School, Parkgate
        Grammar]
  pupil:
    type: text
    description: Child's name
    examples: [Oliver Nwosu, Amelie Roche, Zayn Hussain, Freya McBride, Luca Bianchi, Isla Chen, Noah Friedman, Tia Campbell]
  garments:
    type: choice
    description: Items
    values:
      blazer: []
      tie: []
      jumper: [sweater]
      PE kit: []
      skirt: []
    many: true
  chest_bought: {type: integer, description: 'Chest size bought, inches'}
  chest_wanted: {type: integer, description: 'Chest size wanted, inches'}
  label_count: {type: integer, description: Number of labels}
  label_type:
    type: choice
    description: Label kind
    values:
      iron on: []
      sew in: []
      stick on: []
  term_start: {type: date, description: First day of term}
  tags_on: {type: boolean, description: Tags still attached}
  order_ref: {type: pattern, description: Order reference, pattern: 'SW\d{6}'}
