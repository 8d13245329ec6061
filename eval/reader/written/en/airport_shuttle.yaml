name: airport_shuttle
description: Airport transfers and private cars
language: en
intents:
  book_ride:
    description: Book a car
    examples: [I need a ride to the airport, book a car, can someone collect us, get me a transfer]
    required: [pickup, dropoff, ride_date]
    optional: [pickup_time, passengers, bags, vehicle, child_seat, flight]
  cancel_ride:
    description: Cancel a booked car
    examples: [cancel my ride, we no longer need the car, call off the pickup, drop my booking]
    required: [booking_ref]
    optional: []
entities:
  pickup:
    type: text
    description: Where the ride starts
    examples: [14 Elm Road, the Hilton, Terminal 2, Union Station, Gatwick, 88 Harbour St, JFK, Camden, Riverside Campus, Pier 9, downtown Austin,
      Maple Court]
  dropoff:
    type: text
    description: Where the ride ends
    examples: [Heathrow, LAX, the Marriott, 5 Birch Lane, Terminal 5, Newark, Brighton, Central Station, O'Hare, 210 King Street, the convention
        center, Oakland]
  ride_date: {type: date, description: Day of the ride}
  pickup_time: {type: time, description: Time of collection}
  passengers: {type: integer, description: People travelling}
  bags: {type: integer, description: Suitcases}
  vehicle:
    type: choice
    description: Kind of car
    values:
      sedan: [saloon]
      van: [minibus]
      suv: []
      limo: []
  child_seat: {type: boolean, description: Whether a child seat is needed}
  flight: {type: pattern, description: Flight number, pattern: '[A-Z]{2}\d{2,4}'}
  booking_ref: {type: pattern, description: Booking reference, pattern: 'TR-\d{4}'}
