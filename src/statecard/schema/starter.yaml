# One domain: the tasks that users bring, and the values that the card holds for them.
# Validate it with `statecard check`, and try it with `statecard extract`.
name: {name}
description: Table bookings at a restaurant
language: en                     # en or zh
# timezone: America/New_York     # for a message time that has no offset

intents:
  book_table:
    description: Book a table
    examples:                    # five or more, as users type them; [words](entity) marks a value
      - I'd like a table for [four](guests) on [Friday](date)
      - can we come at [7 pm](time) and sit on the [terrace](seating)
      - make a reservation under [Dana Whitlock](guest_name)
      - do you have anything free [tomorrow](date)
      - I want to book dinner
    required: [date, time, guests]     # those still empty show on the card as missing
    optional: [seating, guest_name, phone]
  cancel_booking:
    description: Cancel a booking
    examples:
      - please cancel booking [R-2041](booking_id)
      - we can't make it after all
      - call off my reservation
      - I don't need the table any more
      - something came up, so we have to cancel
    required: [booking_id]

# Types: text, pattern, email, phone, choice, integer, number, boolean, date, time, money.
entities:
  date: {type: date, description: Day of the booking}        # `prefer: past` for days gone by
  time: {type: time, description: Time of the booking}
  guests: {type: integer, min: 1, max: 20, description: Number of people}
  seating:
    type: choice                 # `many: true` would hold a list
    description: Where to sit
    values: {inside: [indoors], outside: [terrace, garden]}  # each key with its synonyms, or a plain list
  guest_name: {type: text, description: Name on the booking, examples: [Dana Whitlock]}
  booking_id: {type: pattern, pattern: 'R-\d{4}', description: Booking number}
  phone: {type: phone, scope: user, sensitive: true}         # kept across sessions; masked in reports

# For an agent with tools:
# records:
#   booking: {key: booking_id, keep: [status]}   # a JSON object with this field is one record on the card
# tools:
#   get_booking: {cache: 5m}
#   cancel_booking: {effect: write}              # never cached; leaves a receipt
