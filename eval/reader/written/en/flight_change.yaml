name: flight_change
description: An airline's booking desk
language: en
intents:
  book_flight:
    description: Buy a flight
    examples: [I need to fly out, find me a flight, one way ticket, what's the fare to Denver]
    required: [from_city, to_city, depart]
    optional: [return_on, cabin, pax, checked_bags, nonstop, seat]
  change_flight:
    description: Change a booked flight
    examples: [move my flight, I need to come home earlier, add a bag, change my seat]
    required: [pnr]
    optional: [depart, return_on, cabin, seat, checked_bags]
  cancel_flight:
    description: Cancel a trip
    examples: [cancel my reservation, I can't travel, refund my ticket, call the trip off]
    required: [pnr]
    optional: []
entities:
  pnr: {type: pattern, description: Booking code, pattern: '[A-Z]{3}\d[A-Z0-9]{2}'}
  from_city:
    type: text
    description: Departure city or airport
    examples: [Seattle, SFO, Dublin, Atlanta, New York, Toronto, Phoenix, Madrid, DFW, Sydney, Philly, Las Vegas]
  to_city:
    type: text
    description: Arrival city or airport
    examples: [Denver, Miami, Paris, ORD, Tokyo, Mexico City, Nairobi, Portland, Rome, LGA, Honolulu, Delhi]
  depart: {type: date, description: Outbound date}
  return_on: {type: date, description: Return date}
  cabin:
    type: choice
    description: Cabin
    values:
      basic economy: []
      economy: [coach, main cabin]
      premium: []
      business: []
  pax: {type: integer, description: Passengers}
  checked_bags: {type: integer, description: Checked bags}
  nonstop: {type: boolean, description: Whether only direct flights will do}
  seat:
    type: choice
    description: Seat
    values: [window, aisle, middle]
