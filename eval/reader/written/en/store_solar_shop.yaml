name: store_solar_shop
description: Off-grid solar and battery shop
language: en
intents:
  build_kit:
    description: Order a solar kit
    examples: [solar for my van, order panels, need a battery, off grid kit]
    required: []
    optional: [use, panel_count, battery_count, watts, components]
  return_part:
    description: Return a part
    examples: [return the inverter, don't need it, send back a panel, refund this]
    required: [sales_id]
    optional: [returned_item, unboxed, delivered_on]
  freight_change:
    description: Change a pallet delivery
    examples: [move my pallet, change freight date, different address, reschedule delivery]
    required: [sales_id]
    optional: [freight_day, freight_to]
entities:
  use:
    type: choice
    description: Where it will be used
    values:
      van: [camper]
      boat: []
      cabin: []
      shed: []
  panel_count: {type: integer, description: Number of panels}
  battery_count: {type: integer, description: Number of batteries}
  watts: {type: integer, description: Watts per panel}
  components:
    type: choice
    description: Other components
    values:
      inverter: []
      controller: []
      cables: []
      brackets: []
    many: true
  returned_item:
    type: text
    description: Item going back
    examples: [flexible panel, lithium battery, battery monitor, DC charger, fuse box, folding panel, wind turbine, roof gland]
  unboxed: {type: boolean, description: Whether it was unboxed}
  delivered_on: {type: date, description: When it was delivered, prefer: past}
  freight_day: {type: date, description: Pallet delivery day}
  freight_to:
    type: text
    description: Pallet address
    examples: [90 Timber Trail, Willow Marina, 4 Moorside, 2750 Highway 50, 'Unit 8, Dock Estate', 17 Pinewood Road, Glen Cottage, 66 Sandy Lane]
  sales_id: {type: pattern, description: Sales id, pattern: 'SOL\d{5}'}
