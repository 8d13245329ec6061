name: help_dog_walkers
description: Bookings and support for a dog walking agency
language: en
intents:
  book_walk:
    description: Book a walk
    examples: [I need my dog walked, book a lunchtime walk, can somebody take her out, set up a walk]
    required: [dog, walk_date, start_time]
    optional: [minutes, walker_requested, add_ons, has_key]
  change_walker:
    description: Ask for a different walker
    examples: [I want a different walker, can we have someone else, switch our walker, we would like our old walker back]
    required: [walker_requested]
    optional: [walker_current, dog]
  report_missed_walk:
    description: Report that a walker did not come
    examples: [nobody came, the walker never showed up, my dog was not walked, I paid for a walk that did not happen]
    required: [missed_date]
    optional: [walker_current, dog]
entities:
  dog:
    type: text
    description: Name of the dog
    examples: [Biscuit, Luna, Rufus, Mochi, Captain, Pepper, Bruno, Miss Daisy]
  walker_current:
    type: text
    description: The walker the customer has had so far
    examples: [Jamie, Aisha Khan, Tom Bright, Lucia, Oskar, Wen Zhao, Molly Fraser, Dmitri]
  walker_requested:
    type: text
    description: The walker the customer asks for
    examples: [Sophie, Andre Costa, Niamh, Raj Patel, Keiko, Ben Okafor, Carmen, Lars Holm]
  walk_date: {type: date, description: Day of the walk being booked}
  missed_date: {type: date, prefer: past, description: Day the walker failed to come}
  start_time: {type: time, description: When the walk starts}
  minutes: {type: integer, description: Length of the walk in minutes}
  add_ons:
    type: choice
    many: true
    description: Extras with the walk
    values: {feeding: [feed], towel dry: [], photos: [pictures], brushing: [brush]}
  has_key: {type: boolean, description: Whether the agency already holds a house key}
