name: desk_gas_network
description: Gas connections and meter moves
language: en
intents:
  new_connection:
    description: Connect a property
    examples: [new gas supply, connect my new build, get gas to the house, connection quote]
    required: [plot_address]
    optional: [appliances, pipe_metres, self_dig, works_date]
  move_meter:
    description: Move a meter
    examples: [move my gas meter, meter is in the way, relocate the meter, shift it outside]
    required: [position_new]
    optional: [position_now, works_date]
  outage_payment:
    description: Claim for loss of supply
    examples: [compensation for no gas, supply was off, outage claim, we had no heating for days]
    required: [went_off, came_back]
    optional: [priority_customer]
entities:
  plot_address:
    type: text
    description: Property
    examples: ['Plot 7, Meadow View', 44 Tithe Barn Road, 'The Granary, Holt', 2A Sandpit Lane, 19 Forge Close, Hill Top Farm, 63 Marine Parade,
      8 Glebe Gardens]
  position_now:
    type: choice
    description: Where the meter is
    values: [kitchen, hall, garage, outside]
  position_new:
    type: choice
    description: Where it should go
    values: [kitchen, hall, garage, outside]
  appliances:
    type: choice
    description: Gas appliances
    many: true
    values: [boiler, hob, fire, pool heater]
  pipe_metres: {type: number, description: Length of pipe}
  self_dig: {type: boolean, description: Customer digs the trench}
  works_date: {type: date, description: Day of the works}
  went_off: {type: date, description: When supply was lost, prefer: past}
  came_back: {type: date, description: When supply returned, prefer: past}
  priority_customer: {type: boolean, description: On the register for vulnerable customers}
  quote_total: {type: money, description: Price quoted}
