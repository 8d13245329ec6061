name: appliance_repair
description: Repairs of household appliances
language: en
intents:
  book_repair:
    description: Have an appliance repaired
    examples: [my washer won't spin, the fridge is warm, I need a repair, oven stopped heating]
    required: [appliance]
    optional: [brand, fault_code, purchased_on, visit_on, warranty, serial, spend_cap]
  order_part:
    description: Buy a spare part
    examples: [I need a spare, do you sell door seals, order a replacement filter, a shelf broke and I want a new one]
    required: [part]
    optional: [qty, brand, appliance]
entities:
  appliance:
    type: choice
    description: The machine
    values:
      washing machine: [washer]
      dryer: []
      dishwasher: []
      fridge: [refrigerator]
      oven: [cooker]
  brand:
    type: text
    description: Manufacturer
    examples: [Bosch, Whirlpool, LG, Miele, Samsung, Hotpoint, Beko, GE, Maytag, Zanussi, Fisher & Paykel, AEG]
  fault_code: {type: pattern, description: Error code on the display, pattern: '[EF]\d{2}'}
  serial: {type: pattern, description: Serial number, pattern: 'SN\d{7}'}
  purchased_on: {type: date, description: When it was bought, prefer: past}
  visit_on: {type: date, description: Day for the technician}
  warranty: {type: boolean, description: Whether it is under warranty}
  spend_cap: {type: money, description: Most to spend without asking}
  part:
    type: text
    description: Spare part
    examples: [door seal, drain pump, water filter, crisper drawer, heating element, drive belt, cutlery basket, control knob, lint screen, spray
        arm, glass shelf, hinge kit]
  qty: {type: integer, description: How many of the part}
