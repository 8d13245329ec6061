name: help_soft_play
description: An indoor play centre for children
language: en
intents:
  book_session:
    description: Book a play session
    examples: [can I book for tomorrow, tickets for two kids, is there space this afternoon, reserve a play slot]
    required: [day, start, kids, grown_ups]
  book_party:
    description: Arrange a birthday party
    examples: [I want to book a party, do you do birthdays, party for ten children, reserve the party room]
    required: [birthday_child, day, kids]
    optional: [turning_age, start, party_food, grown_ups]
  lost_item:
    description: Ask about something left behind
    examples: [we left a coat there, has anything been handed in, I lost my phone in the ball pit, lost property please]
    required: [left_behind, visited]
entities:
  day: {type: date, description: Day of the coming session or party}
  start: {type: time, description: Start time}
  kids: {type: integer, description: Number of children}
  grown_ups: {type: integer, description: Number of adults}
  turning_age: {type: integer, description: Age the birthday child will be}
  birthday_child:
    type: text
    description: Name of the child whose party it is
    examples: [Ava, Mohammed, Lily-Rose, Kenzo, Oscar, Amara, Santiago, Freya]
  party_food: {type: choice, many: true, description: Food for the party, values: [pizza, nuggets, sandwiches, fruit, ice cream]}
  left_behind:
    type: text
    description: The lost thing
    examples: [yellow raincoat, toy rabbit, car keys, water bottle, changing bag, pink trainers, reading glasses, bobble hat]
  visited: {type: date, prefer: past, description: Day of the visit when it was lost}
