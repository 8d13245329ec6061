name: hotel_stay
description: Room bookings at a hotel chain
language: en
intents:
  reserve:
    description: Book a room
    examples: [I need a room, somewhere to stay, book a hotel, any vacancies]
    required: [city, check_in]
    optional: [check_out, adults, children, room, extras, max_rate, refundable]
  amend:
    description: Change an existing booking
    examples: [change my reservation, extend my stay, add something to my booking, we're arriving later]
    required: [confirmation]
    optional: [check_in, check_out, room, extras]
entities:
  city:
    type: text
    description: City of the stay
    examples: [Lisbon, Chicago, Edinburgh, San Diego, Kyoto, Cape Town, Leeds, Montreal, New Orleans, Berlin, Perth, Salt Lake City]
  check_in: {type: date, description: Arrival day}
  check_out: {type: date, description: Departure day}
  adults: {type: integer, description: Number of adults}
  children: {type: integer, description: Number of children}
  room:
    type: choice
    description: Room type
    values:
      single: []
      double: []
      twin: [two beds]
      suite: []
  extras:
    type: choice
    description: Add-ons
    many: true
    values:
      breakfast: []
      parking: []
      spa: []
      late checkout: []
      cot: [crib]
  max_rate: {type: money, description: Most to pay a night}
  refundable: {type: boolean, description: Whether the rate must be refundable}
  confirmation: {type: pattern, description: Confirmation code, pattern: 'H[A-Z]\d{5}'}
