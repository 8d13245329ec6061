name: car_hire
description: Car rental
language: en
intents:
  rent:
    description: Rent a car
    examples: [I need a rental, hire a car, wheels for the weekend, what cars have you got]
    required: [collect_at, start, end]
    optional: [return_at, category, gearbox, options, driver_age, start_time]
  extend:
    description: Keep a car longer
    examples: [extend my rental, I need it a few more days, I'll be late returning, keep the car until Monday]
    required: [agreement, end]
    optional: [return_at]
entities:
  agreement: {type: pattern, description: Rental agreement number, pattern: 'RA\d{7}'}
  collect_at:
    type: text
    description: Pickup branch
    examples: [Denver Airport, Malaga, downtown Reno, Luton, Orlando MCO, Inverness, Union Square, Faro airport, Christchurch, Calgary, Nice,
      Burbank]
  return_at:
    type: text
    description: Return branch
    examples: [Salt Lake City, Seville, Sacramento, Heathrow T4, Tampa, Glasgow Central, SFO, Porto, Queenstown, Banff, Marseille, Long Beach]
  start: {type: date, description: Pickup day}
  end: {type: date, description: Return day}
  start_time: {type: time, description: Pickup time}
  category:
    type: choice
    description: Size of car
    values:
      compact: [small]
      midsize: []
      estate: [wagon]
      suv: [4x4]
      convertible: []
  gearbox:
    type: choice
    description: Transmission
    values:
      automatic: [auto]
      manual: [stick]
  options:
    type: choice
    description: Extras
    many: true
    values:
      gps: [sat nav]
      child seat: []
      extra driver: []
      snow chains: []
      full cover: []
  driver_age: {type: integer, description: Main driver's age}
