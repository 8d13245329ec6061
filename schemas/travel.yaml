name: travel
description: Flights and hotels of a travel agency
language: en
timezone: America/New_York

intents:
  book_flight:
    description: Find and book a flight
    examples:
      - I need a flight from [Boston](origin) to [Denver](destination) on [Friday](departure_date)
      - find me [two](passengers) [business class](cabin) tickets to [Tokyo](destination)
      - what flies to [Lisbon](destination) [next Monday](departure_date)
      - I want to fly out of [Chicago](origin) and come back on [June 9](return_date)
      - any [nonstop](nonstop) flights for under [$400](max_price)
      - book me a plane ticket
      - I'm looking for airfare
    required: [origin, destination, departure_date]
    optional: [return_date, departure_time, passengers, cabin, nonstop, seat, max_price, member_id]
  book_hotel:
    description: Find and book a hotel room
    examples:
      - I need a hotel in [Rome](city) for [three](nights) nights
      - book a room at the [Harbor View](hotel) from [May 4](check_in)
      - somewhere to stay in [Austin](city) with [parking](amenities) and a [pool](amenities)
      - find accommodation for [two](guests) guests
      - are there any rooms free [tomorrow](check_in)
      - I also need a place to sleep when I get there
    required: [city, check_in, nights]
    optional: [hotel, guests, amenities, max_price, member_id]
  check_booking:
    description: Look up a booking or the status of a flight
    examples:
      - can you pull up booking [TR482913](booking_ref)
      - is flight [UA218](flight_number) on time
      - did my reservation go through
      - what time does my flight leave
      - show me my itinerary
      - how many bags does my ticket include
    optional: [booking_ref, flight_number]
  change_booking:
    description: Move or alter a booking that exists
    examples:
      - I need to move my flight to [Sunday](departure_date)
      - change booking [TR105577](booking_ref) to a later flight
      - can I extend my stay to [five](nights) nights
      - switch my seat to an [aisle](seat)
      - my plans changed, so I have to rebook
      - upgrade my existing ticket to [business](cabin)
    required: [booking_ref]
    optional: [departure_date, return_date, departure_time, cabin, seat, check_in, nights]
  cancel_booking:
    description: Cancel a booking and get a refund
    examples:
      - cancel booking [TR730044](booking_ref)
      - I can't go any more, please cancel my trip
      - I want a refund for my ticket
      - call off the hotel reservation
      - what does it cost to cancel
    required: [booking_ref]
    event: cancellation

entities:
  origin: {type: text, description: City to fly from, examples: [Boston, San Francisco, London]}
  destination: {type: text, description: City to fly to, examples: [Denver, Tokyo, Mexico City]}
  departure_date: {type: date, description: Day of the outbound flight}
  return_date: {type: date, description: Day of the flight back}
  departure_time: {type: time, description: Time to take off}
  passengers: {type: integer, min: 1, max: 9, description: Number of people flying}
  cabin:
    type: choice
    description: Class of travel
    values: {economy: [coach], premium economy: [premium], business: [business class], first: [first class]}
  nonstop: {type: boolean, description: Whether the flight must be nonstop}
  seat: {type: choice, values: [window, aisle], scope: user, description: Preferred seat}
  max_price: {type: money, description: The most to pay for a ticket or a night}
  city: {type: text, description: City of the hotel, examples: [Rome, Austin, Kyoto]}
  hotel: {type: text, description: Name of the hotel, examples: [Harbor View, Hotel Miramar, The Linden]}
  check_in: {type: date, description: Day to check in}
  nights: {type: integer, min: 1, max: 30, description: Number of nights}
  guests: {type: integer, min: 1, max: 8, description: Number of hotel guests}
  amenities:
    type: choice
    many: true
    description: What the hotel must have
    values: {breakfast: [], parking: [], pool: [swimming pool], gym: [fitness center], wifi: [wi-fi]}
  booking_ref: {type: pattern, pattern: 'TR\d{6}', description: Booking reference}
  flight_number: {type: pattern, pattern: '[A-Z]{2}\d{2,4}', description: Flight number}
  member_id: {type: pattern, pattern: 'M\d{8}', scope: user, sensitive: true, description: Loyalty number}

records:
  booking:
    key: booking_ref
    keep: [status, date, total]

tools:
  search_flights: {cache: 2m}
  search_hotels: {cache: 10m}
  get_booking: {cache: 5m}
  create_booking: {effect: write}
  update_booking: {effect: write}
  cancel_booking: {effect: write}
