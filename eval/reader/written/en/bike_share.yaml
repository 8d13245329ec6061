name: bike_share
description: A city bike and scooter hire scheme
language: en
intents:
  ride_charge:
    description: Question a ride's charge
    examples: [I was overcharged, the ride didn't end, why was my trip so expensive, refund a ride]
    required: [ride_id]
    optional: [start_dock, end_dock, minutes, billed, ride_day]
  broken:
    description: Report a faulty vehicle
    examples: [this bike is broken, the brakes don't work, flat tyre on a scooter, report damage]
    required: [bike_no]
    optional: [defects, vehicle, hurt]
entities:
  ride_id: {type: pattern, description: Ride number, pattern: 'R\d{7}'}
  bike_no: {type: pattern, description: Number on the frame, pattern: '\d{5}'}
  vehicle:
    type: choice
    description: Kind of vehicle
    values:
      bike: [pedal bike]
      e-bike: [electric]
      scooter: []
  start_dock:
    type: text
    description: Where the ride began
    examples: [Waterloo, Canal St, Museum Square, 8th and Market, Kings Road, City Library, Fulton Park, the Arena, Dock Street, Broadway & 14th,
      Old Street, Ferry Building]
  end_dock:
    type: text
    description: Where the ride ended
    examples: [Bank, Grand Army Plaza, University Gate, Pier 17, Angel, Civic Center, Victoria Park, the Stadium, Mission Bay, Holborn, West 4th,
      Central Market]
  minutes: {type: integer, description: True length of the ride in minutes}
  billed: {type: money, description: What was charged}
  ride_day: {type: date, description: Day of the ride, prefer: past}
  defects:
    type: choice
    description: What is wrong
    many: true
    values:
      brakes: []
      flat: [puncture]
      chain: []
      seat: [saddle]
      lights: []
      battery: []
  hurt: {type: boolean, description: Whether the rider was hurt}
