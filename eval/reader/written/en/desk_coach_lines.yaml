name: desk_coach_lines
description: Intercity coach travel
language: en
intents:
  buy_ticket:
    description: Buy coach tickets
    examples: [coach to the city, bus ticket, book a seat, I need to get to Boston]
    required: [origin, dest, travel_day]
    optional: [depart_after, arrive_by, seats, concession]
  amend_ticket:
    description: Change a ticket
    examples: [change my coach, travel a different day, move my ticket, missed my bus]
    required: [ticket_code]
    optional: [travel_day]
  add_luggage:
    description: Add luggage
    examples: [extra bag, bring my bike, add luggage, oversize item]
    required: [bags]
    optional: [bike]
entities:
  origin:
    type: text
    description: Boarding stop
    examples: [Leeds, Port Authority, Bristol, Sacramento, Glasgow Buchanan, Ottawa, Milton Keynes, Tucson]
  dest:
    type: text
    description: Final stop
    examples: [London Victoria, Boston, Heathrow, Reno, Inverness, Montreal, Cambridge, El Paso]
  travel_day: {type: date, description: Day of travel}
  depart_after: {type: time, description: Earliest departure}
  arrive_by: {type: time, description: Latest arrival}
  seats: {type: integer, description: Tickets}
  bags: {type: integer, description: Bags in the hold}
  concession:
    type: choice
    description: Discount card
    values: [none, student, senior, disabled]
  bike: {type: boolean, description: Taking a bicycle}
  ticket_code: {type: pattern, description: Ticket number, pattern: '[A-Z]{2}\d{6}'}
