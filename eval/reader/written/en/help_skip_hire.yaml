name: help_skip_hire
description: Skip hire for households and builders
language: en
intents:
  order_skip:
    description: Have a skip delivered
    examples: [I need a skip, can you drop off a skip, book a skip for a clear-out, I have rubbish to get rid of]
    required: [yards_wanted, drop_date, location]
    optional: [waste, on_road, collect_date]
  arrange_collection:
    description: Have a skip taken away
    examples: [the skip is full, please take it away, come and collect, change my collection day]
    required: [booking, collect_date]
    optional: [delivered_on, location]
  exchange_skip:
    description: Replace the skip on site with another
    examples: [this one is too small, swap it for an empty one, you brought the wrong size, I need a bigger skip]
    required: [booking, yards_wanted]
    optional: [yards_on_site, drop_date, delivered_on]
entities:
  booking: {type: pattern, pattern: 'SK\d{5}', description: Booking number}
  yards_wanted: {type: integer, description: Size of skip wanted in cubic yards}
  yards_on_site: {type: integer, description: Size of the skip already there}
  delivered_on: {type: date, prefer: past, description: When the present skip arrived}
  drop_date: {type: date, description: When a new skip should arrive}
  collect_date: {type: date, description: When the skip should be removed}
  location:
    type: text
    description: Address for the skip
    examples: [10 Quarry Road, 56 Beech Grove, Unit 4 Canal Works, 23 Spring Bank, Manor Farm, 140 York Street, 8 Poplar Close, 75 Coast Road]
  waste:
    type: choice
    many: true
    description: What will go in the skip
    values: {rubble: [bricks], soil: [earth], wood: [timber], furniture: [], garden waste: [branches]}
  on_road: {type: boolean, description: Whether the skip will stand on a public road}
