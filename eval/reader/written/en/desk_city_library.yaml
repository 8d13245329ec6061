name: desk_city_library
description: Public library desk
language: en
intents:
  reserve_item:
    description: Reserve something
    examples: [reserve a book, place a hold, request a title, get it from another branch]
    required: [wanted_title]
    optional: [pickup_branch, media]
  renew_loan:
    description: Renew a loan
    examples: [renew my books, keep it longer, extend my loan, due back soon]
    required: [loan_title]
    optional: [renew_until]
  query_fine:
    description: Question a fine
    examples: [I returned that, why do I have a fine, overdue charge, waive my fee]
    required: [returned_on]
    optional: [return_branch, fine, loan_title]
  study_room:
    description: Book a study room
    examples: [book a study room, quiet room, group room, reserve a desk]
    required: [room_from, room_until]
    optional: [people]
entities:
  wanted_title:
    type: text
    description: Title to reserve
    examples: [Demon Copperhead, The Overstory, Half of a Yellow Sun, Matilda, Bleak House, Klara and the Sun, Salt Fat Acid Heat, Persepolis]
  loan_title:
    type: text
    description: Title on loan
    examples: [Middlemarch, The Gruffalo, Gone Girl, A Brief History of Time, Beloved, Norwegian Wood, The Road, Rough Guide to Peru]
  pickup_branch:
    type: text
    description: Branch to collect from
    examples: [Central, Eastfield, Harbour Road, Kingsmead, Old Town, Southgate, Parkside, Westbrook]
  return_branch:
    type: text
    description: Branch where it was handed in
    examples: [Northcote, Hillview, Market Street, Fairlawn, Abbey Green, Central, Riverside, Elmwood]
  media:
    type: choice
    description: Format
    values: [print, large print, audio, ebook]
  renew_until: {type: date, description: New due date}
  returned_on: {type: date, description: When it was returned, prefer: past}
  fine: {type: money, description: Fine shown}
  room_from: {type: time, description: Room start}
  room_until: {type: time, description: Room end}
  people: {type: integer, description: Group size}
