name: desk_satellite_internet
description: Rural satellite internet
language: en
intents:
  return_kit:
    description: Send equipment back
    examples: [return my dish, send the router back, return for a refund, RMA my kit]
    required: [parts]
    optional: [arrived_on, courier_day, original_box]
  move_service:
    description: Use the service somewhere else
    examples: [moving my dish, change service address, take it to my cabin, relocate service]
    required: [location_new]
    optional: [location_old, mount]
  buy_data:
    description: Buy extra data
    examples: [out of data, buy priority data, add more gigabytes, I've been throttled]
    required: [gb_extra]
    optional: [gb_used, recurring]
entities:
  parts:
    type: choice
    description: Equipment
    many: true
    values: [dish, router, cable, power supply]
  arrived_on: {type: date, description: When the kit was delivered, prefer: past}
  courier_day: {type: date, description: Collection day}
  original_box: {type: boolean, description: Still has the packaging}
  location_old:
    type: text
    description: Present service location
    examples: [Bear Lake, Glen Affric, Route 2 in Minot, Coober Pedy, Dartmoor, Tofino, Big Sur, Achill Island]
  location_new:
    type: text
    description: New service location
    examples: [Moab, the Isle of Mull, Kalispell, Broken Hill, Snowdonia, Haida Gwaii, Taos, West Cork]
  mount:
    type: choice
    description: How the dish is fixed
    values: [roof, pole, ground, vehicle]
  gb_used: {type: integer, description: Data used this cycle}
  gb_extra: {type: integer, description: Data to add}
  recurring: {type: boolean, description: Add it every month}
