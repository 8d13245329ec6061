name: store_pool_supply
description: Swimming pool and hot tub supplies
language: en
intents:
  order_chemicals:
    description: Order chemicals
    examples: [need chlorine, order pool shock, buy test strips, restock chemicals]
    required: [chemicals]
    optional: [pool_gallons, buckets, ship_day]
  order_cover:
    description: Order a cover or liner
    examples: [new pool cover, need a liner, order a solar blanket, winter cover]
    required: [product, length_ft, width_ft]
    optional: [ship_day]
  equipment_warranty:
    description: Claim on equipment
    examples: [pump failed, heater is dead, robot won't move, warranty claim]
    required: [product]
    optional: [installed, failed, dealer_ref]
entities:
  product:
    type: text
    description: Equipment or cover
    examples: [solar blanket, variable speed pump, safety cover, robotic cleaner, vinyl liner, heat pump, sand filter, salt cell]
  chemicals:
    type: choice
    description: Chemicals
    values:
      chlorine: []
      shock: []
      algaecide: []
      pH down: []
      clarifier: []
    many: true
  buckets: {type: integer, description: Buckets of each}
  pool_gallons: {type: integer, description: Pool volume in gallons}
  length_ft: {type: number, description: Pool length in feet}
  width_ft: {type: number, description: Pool width in feet}
  installed: {type: date, description: Installation date, prefer: past}
  failed: {type: date, description: Failure date, prefer: past}
  ship_day: {type: date, description: Delivery date}
  dealer_ref: {type: pattern, description: Order reference, pattern: 'PL\d{6}'}
  saltwater: {type: boolean, description: Whether it is a saltwater pool}
