name: desk_stadium_tickets
description: Football club ticket office
language: en
intents:
  match_tickets:
    description: Buy match tickets
    examples: [tickets for Saturday's game, buy seats for the derby, match tickets, take my kids to a game]
    required: [opponent]
    optional: [adult_seats, junior_seats, stand_wanted, addons]
  relocate:
    description: Move a season seat
    examples: [move my season ticket, change stand, sit somewhere else, relocate my seat]
    required: [stand_wanted]
    optional: [stand_current, under_cover]
  pass_on:
    description: Give a ticket to someone
    examples: [forward my ticket, 'can''t go, give it to a friend', transfer my seat, send my ticket]
    required: [given_to]
    optional: [opponent, given_to_email]
entities:
  opponent:
    type: text
    description: Visiting team
    examples: [Leeds, Norwich City, Portland, Aberdeen, Real Betis, Hull, Atlanta United, Wrexham]
  adult_seats: {type: integer, description: Adult tickets}
  junior_seats: {type: integer, description: Child tickets}
  stand_current:
    type: choice
    description: Stand they sit in
    values: [north, south, east, west]
  stand_wanted:
    type: choice
    description: Stand they want
    values: [north, south, east, west]
  under_cover: {type: boolean, description: Seat must be under the roof}
  addons:
    type: choice
    description: Extras
    many: true
    values: [parking, programme, meal, stadium tour]
  given_to:
    type: text
    description: Person receiving the ticket
    examples: [Barry Nolan, Ifeoma Obi, Stuart Chan, Marek Dudek, Leah Sharpe, Yusuf Kaplan, Tina Morales, Gus Petrakis]
  given_to_email: {type: email, description: Their email}
