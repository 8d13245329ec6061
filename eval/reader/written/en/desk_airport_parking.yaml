name: desk_airport_parking
description: Airport car parks
language: en
intents:
  reserve:
    description: Reserve a space
    examples: [book airport parking, park for a week, long stay space, meet and greet]
    required: [entry_date, exit_date]
    optional: [entry_time, exit_time, product, terminal, services]
  extend_stay:
    description: Stay longer
    examples: [flight delayed, extend my parking, back later than booked, change my exit]
    required: [exit_date]
    optional: [exit_time, booking_id]
  report_damage:
    description: Report damage to a car
    examples: [my car was scratched, damage while parked, dent after valet, complain about my car]
    required: [car]
    optional: [collected_on]
entities:
  entry_date: {type: date, description: Drop-off day}
  exit_date: {type: date, description: Pick-up day}
  entry_time: {type: time, description: Drop-off time}
  exit_time: {type: time, description: Pick-up time}
  product:
    type: choice
    description: Car park
    values: [long stay, short stay, valet]
  terminal:
    type: choice
    description: Terminal
    values: [north, south]
  services:
    type: choice
    description: Extras
    many: true
    values: [wash, charging, fast track, lounge]
  booking_id: {type: pattern, description: Booking reference, pattern: 'AP\d{5}'}
  car:
    type: text
    description: Make and model
    examples: [silver Audi A4, Nissan Leaf, red Mini Cooper, Range Rover Evoque, Peugeot 208, black Tesla Model Y, Toyota Prius, Seat Leon]
  collected_on: {type: date, description: When the car was picked up, prefer: past}
