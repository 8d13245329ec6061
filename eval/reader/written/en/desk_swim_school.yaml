name: desk_swim_school
description: Swimming lessons
language: en
intents:
  enrol:
    description: Enrol a swimmer
    examples: [swimming lessons for my son, sign up for lessons, learn to swim, join a class]
    required: [swimmer, swimmer_age]
    optional: [level_next, lesson_time, starts, private_lesson]
  move_level:
    description: Change class level
    examples: [move her up, class is too easy, go down a level, change group]
    required: [level_next]
    optional: [level_now]
  makeup:
    description: Book a catch-up lesson
    examples: [we missed a lesson, make-up class, catch up session, rebook a missed swim]
    required: [missed]
    optional: [makeup_day]
entities:
  swimmer:
    type: text
    description: Swimmer's name
    examples: [Noah Feldman, Amara Diallo, Kai Nakoa, Zofia Wrobel, Ibrahim Noor, Lily Tran, Mateus Costa, Evie Marsh]
  swimmer_age: {type: integer, description: Age in years}
  level_now:
    type: choice
    description: Group attended now
    values: [beginner, improver, advanced]
  level_next:
    type: choice
    description: Group to join
    values: [beginner, improver, advanced]
  lesson_time: {type: time, description: Class time}
  starts: {type: date, description: First lesson}
  missed: {type: date, description: Date of the missed lesson, prefer: past}
  makeup_day: {type: date, description: Date of the catch-up}
  private_lesson: {type: boolean, description: One to one teaching}
  kit:
    type: choice
    description: Kit to buy
    many: true
    values: [cap, goggles, float, fins]
