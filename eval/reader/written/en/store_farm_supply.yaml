name: store_farm_supply
description: Agricultural merchant
language: en
intents:
  feed_order:
    description: Order feed or supplies
    examples: [need cattle feed, order layer pellets, a pallet of seed, send fertiliser]
    required: [goods]
    optional: [tonnes, bags, farm, wanted_on]
  load_complaint:
    description: Complain about a load
    examples: [feed is mouldy, bags were split, load was damp, bad batch]
    required: [goods]
    optional: [bags_spoiled, tipped_on, batch]
  credit_account:
    description: Ask about trade credit
    examples: [raise my limit, what's my credit, need more on account, credit terms]
    required: [limit_requested]
    optional: [limit_current, farm]
entities:
  goods:
    type: text
    description: Product
    examples: [layer pellets, ewe nuts, calf milk powder, grass seed, rolled barley, pig grower, urea fertiliser, horse mix]
  tonnes: {type: number, description: Tonnes in bulk}
  bags: {type: integer, description: Bags to order}
  bags_spoiled: {type: integer, description: Bags unfit for use}
  farm:
    type: text
    description: Farm name
    examples: [Greenacre Farm, Bryn Mawr, Hollow Creek Ranch, Westfold Dairy, Two Oaks, Stonebridge Stud, Kettle Hill, Marsh End Farm]
  wanted_on: {type: date, description: Delivery day}
  tipped_on: {type: date, description: When the load was delivered, prefer: past}
  batch: {type: pattern, description: Batch code, pattern: 'L\d{4}[A-Z]'}
  limit_current: {type: money, description: Existing credit limit}
  limit_requested: {type: money, description: Credit limit asked for}
