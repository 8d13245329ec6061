name: help_carpet_cleaning
description: A carpet and upholstery cleaning firm
language: en
intents:
  book_clean:
    description: Get carpets or rugs cleaned
    examples: [I need my carpets cleaned, can you get a stain out, book a steam clean, I want a quote for two rooms]
    required: [room_count, appointment, property]
    optional: [rug_count, stain, treatments, spilled_on]
  reschedule:
    description: Move an appointment
    examples: [I need to change my appointment, can you come another day, move my clean, that date no longer works]
    required: [contact, appointment]
  reclean:
    description: Ask for a return visit after a poor result
    examples: [the stain came back, it still smells, you missed a patch, I am not happy with the clean]
    required: [contact, cleaned_on]
    optional: [stain, appointment]
entities:
  contact:
    type: text
    description: Name on the booking
    examples: [Paula Jensen, Idris Bello, Kim Nguyen, Robert Shaw, Leila Mansour, Owen Pryce, Tanvi Desai, Marco Ricci]
  property:
    type: text
    description: Address to visit
    examples: [12 Ash Grove, 905 Maple Street, Flat 6 Tower Court, 37 Newlands Road, 4 Lock Cottages, 210 Sunset Boulevard, 81 Hill Top, 15 Friars Walk]
  stain:
    type: text
    description: What caused the stain
    examples: [red wine, coffee, nail varnish, mud, candle wax, ink, tomato sauce, engine oil]
  room_count: {type: integer, description: Carpeted rooms to clean}
  rug_count: {type: integer, description: Loose rugs to clean}
  spilled_on: {type: date, prefer: past, description: When the stain happened}
  cleaned_on: {type: date, prefer: past, description: When we last cleaned}
  appointment: {type: date, description: Day of the coming visit}
  treatments: {type: choice, many: true, description: Extra treatments, values: {stain guard: [protector], deodoriser: [], moth treatment: [], fast dry: []}}
