name: campsite
description: Pitches and cabins at a holiday park
language: en
intents:
  book_pitch:
    description: Book a stay
    examples: [we want to go camping, book a pitch, any cabins free, space for a campervan]
    required: [arrival, nights]
    optional: [lodging, grown_ups, kids, dogs, hookup, hire]
  book_activity:
    description: Book an activity
    examples: [can we go kayaking, book archery, what is there for kids, sign us up for the walk]
    required: [activity]
    optional: [activity_date, participants]
entities:
  lodging:
    type: choice
    description: Kind of stay
    values:
      tent: []
      campervan: [rv, motorhome]
      cabin: [lodge]
      yurt: []
  arrival: {type: date, description: Arrival day}
  nights: {type: integer, description: Number of nights}
  grown_ups: {type: integer, description: Adults}
  kids: {type: integer, description: Children}
  dogs: {type: integer, description: Dogs}
  hookup: {type: boolean, description: Whether electricity is needed}
  hire:
    type: choice
    description: Things to hire
    many: true
    values: [fire pit, bedding, bikes, bbq, fridge]
  activity:
    type: text
    description: The activity
    examples: [kayaking, archery, pony trekking, bushcraft, paddleboarding, stargazing, rock climbing, foraging walk, zip line, fishing, coasteering,
      pottery painting]
  activity_date: {type: date, description: Day of the activity}
  participants: {type: integer, description: People taking part}
