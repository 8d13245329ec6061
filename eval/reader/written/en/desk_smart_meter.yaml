name: desk_smart_meter
description: Meter readings and smart meter fitting
language: en
intents:
  give_reading:
    description: Submit a reading
    examples: [here's my meter reading, submit a read, my bill is estimated, update my readings]
    required: [day_reading]
    optional: [night_reading, read_on, fuel]
  book_install:
    description: Book a smart meter fitting
    examples: [I want a smart meter, book an installer, replace my old meter, move my fitting]
    required: [install_date]
    optional: [slot, meter_location, has_parking]
  query_bill:
    description: Question a bill
    examples: [my bill is too high, I've been overcharged, explain this bill, bill looks wrong]
    required: [billed]
    optional: [usual_bill]
entities:
  day_reading: {type: integer, description: Day register reading}
  night_reading: {type: integer, description: Night register reading}
  read_on: {type: date, description: When the reading was taken, prefer: past}
  fuel:
    type: choice
    description: Which supply
    values: [gas, electricity, both]
  install_date: {type: date, description: Fitting date}
  slot:
    type: choice
    description: Part of the day
    values: [morning, afternoon, evening]
  meter_location:
    type: text
    description: Where the meter is
    examples: [under the stairs, in the garage, communal hallway, behind the fridge, outside wall, cellar, kitchen cupboard, porch]
  has_parking: {type: boolean, description: Engineer can park at the property}
  billed: {type: money, description: Amount on the disputed bill}
  usual_bill: {type: money, description: What the customer normally pays}
