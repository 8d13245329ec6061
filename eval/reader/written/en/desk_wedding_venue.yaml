name: desk_wedding_venue
description: Wedding venue coordinator
language: en
intents:
  hold_date:
    description: Hold a date
    examples: [book our wedding, is the barn free, hold a Saturday, reserve the venue]
    required: [big_day]
    optional: [day_guests, evening_guests, space, couple_name]
  timings:
    description: Plan the day
    examples: [ceremony time, running order, when do we finish, change our timings]
    required: [ceremony_at]
    optional: [carriages_at, outdoors]
  extras:
    description: Choose extras
    examples: [add a DJ, fireworks, late night food, remove the photo booth]
    required: [extras_list]
    optional: []
entities:
  big_day: {type: date, description: Wedding date}
  day_guests: {type: integer, description: Guests at the ceremony and meal}
  evening_guests: {type: integer, description: Guests in the evening}
  space:
    type: text
    description: Space hired
    examples: [Tithe Barn, the Glasshouse, Lakeside Marquee, Great Hall, Walled Garden, the Boathouse, Long Gallery, Coach House]
  couple_name:
    type: text
    description: Name on the booking
    examples: [Priya Anand, Tom Eastwood, Chiamaka Obi, Lars Vik, Sofia Marin, Daniel Cho, Rhian Powell, Yusuf Celik]
  ceremony_at: {type: time, description: Ceremony start}
  carriages_at: {type: time, description: End of the night}
  outdoors: {type: boolean, description: Ceremony is outside}
  extras_list:
    type: choice
    description: Extras
    many: true
    values: [dj, fireworks, photo booth, late food]
