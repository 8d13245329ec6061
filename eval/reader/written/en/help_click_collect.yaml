name: help_click_collect
description: Click and collect orders at a chain of general stores
language: en
intents:
  is_it_ready:
    description: Check whether an order can be collected
    examples: [is my order ready, I have had no collection text, has it reached the store, can I pick it up yet]
    required: [ref]
    optional: [goods, placed, branch_current]
  change_collection:
    description: Change the store, the day or the person collecting
    examples: [can I collect from another store, my husband will pick it up, I need a later slot, change my collection]
    required: [ref]
    optional: [branch_current, branch_new, collector, slot_day, slot_time]
  short_order:
    description: Report getting fewer than were ordered
    examples: [part of my order is missing, I only got two, the bag was short, you gave me fewer than I paid for]
    required: [ref, goods]
    optional: [qty_ordered, qty_received]
entities:
  ref: {type: pattern, pattern: 'CC\d{6}', description: Collection reference}
  goods:
    type: text
    description: What was ordered
    examples: [storage boxes, bath towels, garden chairs, school shirts, paddling pool, light bulbs, picture frames, camping stove]
  placed: {type: date, prefer: past, description: When the order was placed}
  branch_current:
    type: text
    description: Store the order was sent to
    examples: [Reading, Camden, Northfield, Salford Quays, Dundee, Oak Park, Swindon, Bay Ridge]
  branch_new:
    type: text
    description: Store the customer would rather collect from
    examples: [Slough, Islington, Westbury, Stockport, Perth, River Oaks, Bath, Park Slope]
  collector:
    type: text
    description: Person who will collect
    examples: [Amy Zhou, Kofi Mensah, Laura Pinto, Samir Khoury, Greg Hall, Nisha Verma, Elin Berg, Tom Novak]
  slot_day: {type: date, description: Collection day}
  slot_time: {type: time, description: Collection time}
  qty_ordered: {type: integer, description: How many were ordered}
  qty_received: {type: integer, description: How many were handed over}
