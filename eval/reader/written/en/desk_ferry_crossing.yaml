name: desk_ferry_crossing
description: Car ferry bookings
language: en
intents:
  book_crossing:
    description: Book a sailing
    examples: [book a ferry, take the car across, ferry tickets, sail to the island]
    required: [from_port, to_port, out_date]
    optional: [return_date, sailing, vehicle, passengers]
  add_cabin:
    description: Reserve a cabin
    examples: [add a cabin, I want a bed, book a berth, cabin for the night]
    required: [cabin]
    optional: [with_pet]
  delay_refund:
    description: Claim for a delayed sailing
    examples: [ferry was late, compensation for delay, sailing was cancelled, refund my crossing]
    required: [sailed_on]
    optional: [hours_late]
entities:
  from_port:
    type: text
    description: Departure port
    examples: [Portsmouth, Holyhead, Oban, Piraeus, Port Angeles, Hull, Rosslare, Wellington]
  to_port:
    type: text
    description: Arrival port
    examples: [Santander, Dublin, Craignure, Heraklion, Victoria, Rotterdam, Cherbourg, Picton]
  out_date: {type: date, description: Outward date}
  return_date: {type: date, description: Return date}
  sailed_on: {type: date, description: Date of the disrupted sailing, prefer: past}
  sailing: {type: time, description: Departure time}
  vehicle:
    type: choice
    description: What is being taken aboard
    values: [none, car, motorbike, motorhome]
  passengers: {type: integer, description: People travelling}
  cabin:
    type: choice
    description: Cabin grade
    values: [inside, sea view, suite]
  with_pet: {type: boolean, description: Travelling with an animal}
  hours_late: {type: number, description: Length of the delay in hours}
