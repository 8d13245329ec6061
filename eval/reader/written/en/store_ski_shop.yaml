name: store_ski_shop
description: Ski and snowboard shop
language: en
intents:
  buy_equipment:
    description: Buy skis, boards or boots
    examples: [new skis, order a snowboard, buy boots, need touring skis]
    required: [equipment]
    optional: [length_wanted, level, leave_on]
  exchange_length:
    description: Exchange for another length
    examples: [skis are too long, need a shorter board, wrong length, swap the size]
    required: [length_wanted]
    optional: [length_owned, equipment, mounted, order]
  workshop:
    description: Book a tune
    examples: [wax my skis, edge tune, base repair, service my board]
    required: [tune]
    optional: [bring_in, leave_on]
entities:
  equipment:
    type: text
    description: Item
    examples: [all mountain skis, splitboard, slalom skis, powder board, touring skis, junior skis, park board, twin tips]
  length_owned: {type: integer, description: 'Length they have, cm'}
  length_wanted: {type: integer, description: 'Length they want, cm'}
  level:
    type: choice
    description: Ability
    values:
      beginner: []
      intermediate: []
      expert: [advanced]
  mounted: {type: boolean, description: Bindings already mounted}
  tune:
    type: choice
    description: Workshop jobs
    values:
      wax: []
      edges: []
      base repair: []
      binding check: []
    many: true
  bring_in: {type: date, description: Drop-off day}
  leave_on: {type: date, description: Day the trip starts}
  got_them: {type: date, description: When they were bought, prefer: past}
  order: {type: pattern, description: Order number, pattern: 'SK\d{6}'}
