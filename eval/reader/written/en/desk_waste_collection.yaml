name: desk_waste_collection
description: Bins and bulky waste
language: en
intents:
  missed_bin:
    description: Report a missed collection
    examples: [bin wasn't emptied, you missed my recycling, no collection this week, lorry drove past]
    required: [bin_type]
    optional: [due_day, street]
  bulky_pickup:
    description: Book a bulky item collection
    examples: [collect my old sofa, get rid of a fridge, bulky waste, large item pickup]
    required: [bulky_item]
    optional: [item_count, collection_day, on_benefits]
  swap_bin:
    description: Change bin size
    examples: [bigger bin please, my bin is too large, replace my wheelie bin, smaller bin]
    required: [size_requested]
    optional: [size_at_present, household]
entities:
  bin_type:
    type: choice
    description: Bins concerned
    many: true
    values: [general, recycling, garden, food]
  due_day: {type: date, description: Day it should have been emptied, prefer: past}
  collection_day: {type: date, description: Day for the bulky pickup}
  street:
    type: text
    description: Address
    examples: [27 Ash Street, 3 Coronation Close, 140 London Road, 9 Pound Lane, 75 Sycamore Ave, 2 Mill Bank, 48 Nelson Place, 11 Drovers Way]
  bulky_item:
    type: text
    description: Thing to be taken away
    examples: [double mattress, chest freezer, corner sofa, pine wardrobe, exercise bike, dining chairs, tumble dryer, rolled carpet]
  item_count: {type: integer, description: Number of pieces}
  size_at_present:
    type: choice
    description: Bin they have
    values: [small, standard, large]
  size_requested:
    type: choice
    description: Bin they want
    values: [small, standard, large]
  household: {type: integer, description: People living there}
  on_benefits: {type: boolean, description: Qualifies for the free service}
