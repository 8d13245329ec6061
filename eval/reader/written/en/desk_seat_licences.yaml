name: desk_seat_licences
description: Licence desk for a design software suite
language: en
intents:
  change_seats:
    description: Add or remove seats
    examples: [add more seats, reduce our licences, we hired people, too many seats]
    required: [seats_wanted]
    optional: [seats_now, effective, modules]
  transfer_licence:
    description: Move a licence to another person
    examples: [reassign a licence, give her seat to someone else, employee left, move my licence]
    required: [from_user, to_user]
    optional: [to_email]
  change_tier:
    description: Move to another tier
    examples: [upgrade our plan, downgrade us, switch tier, go to enterprise]
    required: [tier_target]
    optional: [tier_now, annual]
entities:
  seats_now: {type: integer, description: Seats on the contract today}
  seats_wanted: {type: integer, description: Seat count after the change}
  tier_now:
    type: choice
    description: Present tier
    values: [starter, team, enterprise]
  tier_target:
    type: choice
    description: Requested tier
    values: [starter, team, enterprise]
  from_user:
    type: text
    description: Person giving up the licence
    examples: [Dmitri Volkov, Aisha Bello, Carl Jensen, Yuki Tanabe, Maria da Silva, Sean McBride, Lakshmi Iyer, Omar Haddad]
  to_user:
    type: text
    description: Person receiving the licence
    examples: [Noor Rahman, Ben Whitlock, Chiara Esposito, Tuan Pham, Zanele Dube, Eli Rosen, Ana Lucia Vega, Jonas Berg]
  to_email: {type: email, description: Email of the new holder}
  modules:
    type: choice
    description: Paid modules
    many: true
    values: [rendering, analytics, sso, storage]
  annual: {type: boolean, description: Billed yearly up front}
  effective: {type: date, description: When the change applies}
