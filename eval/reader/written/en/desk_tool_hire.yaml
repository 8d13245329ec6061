name: desk_tool_hire
description: Tool and plant hire counter
language: en
intents:
  hire:
    description: Hire equipment
    examples: [hire a digger, rent a sander, need a mixer for the weekend, tool rental]
    required: [tool, out_on]
    optional: [back_on, delivery, safety_kit, waiver]
  swap_tool:
    description: Swap hired equipment
    examples: [this one is too small, swap the machine, it won't start, exchange my hire]
    required: [tool]
    optional: [tool_on_hire]
  deposit_query:
    description: Ask about a deposit
    examples: [where's my deposit, deposit not refunded, you kept some of my deposit, damage charge]
    required: [returned]
    optional: [deposit, refunded]
entities:
  tool:
    type: text
    description: Equipment wanted
    examples: [mini digger, floor sander, cement mixer, wacker plate, scaffold tower, carpet cleaner, log splitter, dehumidifier]
  tool_on_hire:
    type: text
    description: Equipment the customer has
    examples: [belt sander, petrol strimmer, small breaker, tile cutter, step ladder, pressure washer, rotavator, wallpaper stripper]
  out_on: {type: date, description: Hire start}
  back_on: {type: date, description: Hire end}
  returned: {type: date, description: When earlier equipment came back, prefer: past}
  delivery: {type: boolean, description: We deliver it}
  waiver: {type: boolean, description: Takes the damage waiver}
  safety_kit:
    type: choice
    description: Protective gear
    many: true
    values: [goggles, gloves, ear defenders, mask]
  deposit: {type: money, description: Deposit left}
  refunded: {type: money, description: Deposit given back}
