name: desk_tennis_club
description: Racquet club bookings
language: en
intents:
  book_court:
    description: Book a court
    examples: [book a court, tennis tomorrow, padel for four, reserve squash]
    required: [sport, play_day]
    optional: [on_at, off_at, indoor, partner]
  join_league:
    description: Enter a league
    examples: [join the box league, enter the ladder, sign up for doubles, move division]
    required: [division_wanted]
    optional: [division_current]
  restring:
    description: Restring a racquet
    examples: [restring my racquet, broken strings, new grip, stringing service]
    required: [racquet]
    optional: [tension_new, tension_old, ready_day]
entities:
  sport:
    type: choice
    description: Game
    values: [tennis, padel, squash, badminton]
  play_day: {type: date, description: Day of play}
  ready_day: {type: date, description: When the racquet is needed}
  on_at: {type: time, description: Start}
  off_at: {type: time, description: Finish}
  indoor: {type: boolean, description: Wants a covered court}
  partner:
    type: text
    description: Playing partner
    examples: [Henrik Dahl, Sana Mirza, Claude Petit, Bola Shonubi, Kerry Walsh, Takumi Endo, Lucia Ferrer, Adam Zielak]
  division_current: {type: integer, description: Division they play in}
  division_wanted: {type: integer, description: Division they want}
  racquet:
    type: text
    description: Racquet
    examples: [Wilson Blade, Babolat Pure Drive, Head Speed MP, Yonex Ezone, Dunlop CX, Prince Tour, Tecnifibre Carboflex, Wilson Clash]
  tension_old: {type: integer, description: Present string tension}
  tension_new: {type: integer, description: Tension wanted}
