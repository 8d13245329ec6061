name: day_nursery
description: A children's nursery
language: en
intents:
  book_sessions:
    description: Book childcare
    examples: [I need childcare, do you have places, add a day, going back to work soon]
    required: [child]
    optional: [weekdays, session, starting, age_months, lunch]
  absence:
    description: Report an absence
    examples: [she won't be in today, he's got chickenpox, we're on holiday next week, keeping him home]
    required: [child, off_from]
    optional: [back_on]
  change_pickup:
    description: Change who collects
    examples: [someone else is picking up, I'm running late, grandma will collect, change pickup]
    required: [collector]
    optional: [child, pickup_at, collector_phone]
entities:
  child:
    type: text
    description: The child's name
    examples: [Oscar, Maya, Freddie, Zara, Arjun, Poppy, Leo, Amira, Finn, Evie, Kai, Sofia]
  collector:
    type: text
    description: Who collects the child
    examples: [Linda Shaw, Uncle Rob, Nana, Marie Dupont, Grandpa Joe, Aisha, Mark Ellis, Auntie Kim, Gabriela, Pete, Mrs Wong, Sam Taylor]
  collector_phone: {type: phone, description: The collector's phone}
  pickup_at: {type: time, description: Time of collection}
  weekdays:
    type: choice
    description: Days attended
    many: true
    values: [monday, tuesday, wednesday, thursday, friday]
  session:
    type: choice
    description: Session
    values: [morning, afternoon, full day]
  starting: {type: date, description: First day}
  age_months: {type: integer, description: Age in months}
  lunch: {type: boolean, description: Whether the nursery gives lunch}
  off_from: {type: date, description: First day absent}
  back_on: {type: date, description: Day of return}
