name: desk_condo_board
description: Apartment building concierge and management
language: en
intents:
  book_amenity:
    description: Reserve a shared space
    examples: [book the party room, reserve the roof deck, guest suite booking, use the freight elevator]
    required: [amenity, use_date]
    optional: [start_at, end_at, attendees]
  guest_pass:
    description: Let a visitor in
    examples: [add a guest, visitor pass, my cleaner needs access, let my sister in]
    required: [visitor]
    optional: [use_date, needs_parking]
  noise_report:
    description: Complain about a neighbour
    examples: [noise complaint, upstairs is too loud, report a neighbor, barking all night]
    required: [their_unit]
    optional: [my_unit, occurred, anonymous]
entities:
  amenity:
    type: choice
    description: Space
    values: [party room, roof deck, guest suite, freight elevator]
  use_date: {type: date, description: Day it is needed}
  occurred: {type: date, description: When the disturbance happened, prefer: past}
  start_at: {type: time, description: From}
  end_at: {type: time, description: Until}
  attendees: {type: integer, description: People expected}
  visitor:
    type: text
    description: Visitor's name
    examples: [Lorraine Tibbs, Diego Paredes, Sunhee Choi, Abel Tesfaye, Magda Wojcik, Chris O'Neal, Reem Saad, Pavel Dvorak]
  needs_parking: {type: boolean, description: Visitor needs a space}
  my_unit: {type: pattern, description: Resident's own unit, pattern: '\d{1,2}[A-H]'}
  their_unit: {type: pattern, description: Unit complained about, pattern: '\d{1,2}[A-H]'}
  anonymous: {type: boolean, description: Keep the complainant's name out of it}
