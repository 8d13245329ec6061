name: desk_taxi_dispatch
description: Private hire taxi office
language: en
intents:
  book_ride:
    description: Book a taxi
    examples: [I need a cab, book a taxi, pick me up, car to the station]
    required: [pickup, dropoff]
    optional: [ride_day, pickup_time, riders, cases, car_type, child_seat]
  fare_query:
    description: Question a fare
    examples: [I was overcharged, fare was higher than quoted, wrong fare, driver took a long route]
    required: [ride_was_on]
    optional: [quoted, charged]
  left_item:
    description: Report something left in a car
    examples: [left my phone in the taxi, lost something in your cab, driver has my bag, forgot my umbrella]
    required: [item_left]
    optional: [ride_was_on]
entities:
  pickup:
    type: text
    description: Where the ride starts
    examples: [14 Cobden Street, the Grand Hotel, Temple Meads, St Mary's Hospital, Terminal 3, Asda on Mill Road, 230 Park Ave, the Red Lion]
  dropoff:
    type: text
    description: Where it ends
    examples: [Luton Airport, 9 Rectory Lane, the Corn Exchange, Union Station, Kingsway Dental, Pier 4, the university library, 71 Fox Hill]
  ride_day: {type: date, description: Day of the ride}
  ride_was_on: {type: date, description: Day of a past ride, prefer: past}
  pickup_time: {type: time, description: Pickup time}
  riders: {type: integer, description: Passengers}
  cases: {type: integer, description: Suitcases}
  car_type:
    type: choice
    description: Vehicle
    values: [saloon, minibus, executive, wheelchair]
  child_seat: {type: boolean, description: Child seat needed}
  quoted: {type: money, description: Fare quoted}
  charged: {type: money, description: Fare taken}
  item_left:
    type: text
    description: Forgotten item
    examples: [black umbrella, reading glasses, iPhone, violin case, green scarf, house keys, laptop bag, toy rabbit]
