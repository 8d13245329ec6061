name: hotel
description: Room bookings at a small chain of hotels
language: en
timezone: Europe/Lisbon
intents:
  book_room:
    description: Book a room
    examples:
      - I'd like to book a room in [Porto](city)
      - do you have a [double](room) for [three](nights) nights
      - we need somewhere to stay from [Friday](check_in)
      - can I reserve a hotel room for [two](guests) people
      - I'm looking for a place to stay
    required: [city, check_in, nights, room]
    optional: [guests, email]
  check_booking:
    description: Look up a booking
    examples:
      - what's the status of booking [H-10442](booking_id)
      - is my reservation confirmed
      - can you look up my booking
      - how much did my reservation come to
    required: [booking_id]
  cancel_booking:
    description: Cancel a booking
    examples:
      - cancel booking [H-55810](booking_id)
      - I can't come any more, please cancel
      - call off my reservation
      - I need to cancel my stay
    required: [booking_id]
entities:
  city: {type: choice, values: [Lisbon, Porto, Faro, Coimbra], description: City of the hotel}
  check_in: {type: date, description: Day of arrival}
  nights: {type: integer, min: 1, max: 30, description: Number of nights}
  guests: {type: integer, min: 1, max: 8, description: Number of people}
  room: {type: choice, values: [single, double, family, suite], description: Type of room}
  booking_id: {type: pattern, pattern: 'H-\d{5}', description: Booking number}
  email: {type: email, scope: user, sensitive: true, description: The guest's email address}
records:
  booking: {key: booking_id, keep: [status, total]}
tools:
  get_booking: {cache: 5m}
  create_booking: {effect: write}
  cancel_booking: {effect: write}
