name: desk_music_school
description: Instrument lessons and hire
language: en
intents:
  start_lessons:
    description: Start lessons
    examples: [piano lessons, learn guitar, lessons for my daughter, find a violin teacher]
    required: [instrument_learn]
    optional: [pupil_name, minutes, grade_passed, first_lesson, online]
  swap_hire:
    description: Exchange a hired instrument
    examples: [need a bigger violin, swap the rental, exchange my hire instrument, outgrown the cello]
    required: [size_needed]
    optional: [size_hired, hired_on]
  enter_exam:
    description: Enter a graded exam
    examples: [enter for an exam, book grade 3, exam entry, sign up for the next grade]
    required: [grade_entering]
    optional: [grade_passed, exam_date, accompanist]
entities:
  pupil_name:
    type: text
    description: Pupil
    examples: [Sienna Clarke, Arun Pillay, Matilda Voss, Jun Ho Bae, Esme Laurent, Tariq Bello, Nina Sokol, Caleb Ortiz]
  instrument_learn:
    type: choice
    description: Instrument to learn
    values: [piano, violin, cello, guitar, flute]
  size_hired:
    type: choice
    description: Size on hire
    values: [quarter, half, three quarter, full]
  size_needed:
    type: choice
    description: Size wanted
    values: [quarter, half, three quarter, full]
  minutes: {type: integer, description: Lesson length}
  grade_passed: {type: integer, description: Highest grade passed}
  grade_entering: {type: integer, description: Grade to sit}
  hired_on: {type: date, description: Start of the hire, prefer: past}
  first_lesson: {type: date, description: First lesson}
  exam_date: {type: date, description: Exam day}
  online: {type: boolean, description: Lessons by video}
  accompanist: {type: boolean, description: Needs the school's pianist}
