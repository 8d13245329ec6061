name: tyre_garage
description: Car servicing and tyres
language: en
intents:
  book_service:
    description: Book the car in
    examples: [my car's due a service, the brakes are squealing, book an oil change, MOT is due]
    required: [jobs, service_date]
    optional: [registration, mileage, drop_time, pickup_time, courtesy_car]
  buy_tyres:
    description: Buy tyres
    examples: [I need new tyres, price for two fronts, winter tires, my tread's gone]
    required: [tyre_count]
    optional: [tyre_brand, season, price_each, registration]
entities:
  registration: {type: pattern, description: Number plate, pattern: '[A-Z]{2}\d{2} ?[A-Z]{3}'}
  jobs:
    type: choice
    description: Work to do
    many: true
    values:
      oil change: []
      brakes: []
      mot: [inspection]
      alignment: [tracking]
      aircon: []
      battery: []
  mileage: {type: integer, description: Odometer reading}
  service_date: {type: date, description: Day of the work}
  drop_time: {type: time, description: When the car is dropped off}
  pickup_time: {type: time, description: When the car is collected}
  courtesy_car: {type: boolean, description: Whether a loan car is needed}
  tyre_count: {type: integer, description: Number of tyres}
  tyre_brand:
    type: text
    description: Tyre make
    examples: [Michelin, Pirelli, Goodyear, Continental, Hankook, Bridgestone, Dunlop, Falken, Kumho, Yokohama, Nexen, Avon]
  season:
    type: choice
    description: Tyre type
    values:
      summer: []
      winter: [snow]
      all season: []
  price_each: {type: money, description: Most to pay per tyre}
