name: course_enrol
description: Enrolment at an adult education college
language: en
intents:
  enrol:
    description: Sign up for a course
    examples: [I want to learn Spanish, sign me up, register for a class, is there space on the course]
    required: [course, learner]
    optional: [standard, days, format, begins, instalments]
  swap_course:
    description: Move to another course
    examples: [switch classes, this course is too hard, transfer me, can I change to another group]
    required: [drop_course, course]
    optional: [student_no]
  transcript:
    description: Get a transcript
    examples: [I need my transcript, proof that I passed, send my grades, copy of my certificate]
    required: [student_no]
    optional: [copies, graduated, send_to]
entities:
  learner:
    type: text
    description: Student's name
    examples: [Ana Silva, Peter Wright, Hye-jin Kim, Omar Farouk, Grace Mbeki, Luca Romano, Beth Carver, Ivan Petrov, Tanya Shah, Joe Delaney,
      Marta Nowak, Kofi Boateng]
  course:
    type: text
    description: Course to join
    examples: [Spanish, pottery, Intro to Python, bookkeeping, life drawing, creative writing, GCSE maths, sign language, photography, Welding
        101, public speaking, first aid]
  drop_course:
    type: text
    description: Course to leave
    examples: [French, statistics, woodwork, Data Science, yoga teaching, Mandarin, screenwriting, Excel basics, music theory, dressmaking, Biology
        2, philosophy]
  standard:
    type: choice
    description: Level
    values: [beginner, intermediate, advanced]
  days:
    type: choice
    description: Weekdays they can attend
    many: true
    values: [monday, tuesday, wednesday, thursday, saturday]
  format:
    type: choice
    description: How it is taught
    values:
      online: [remote]
      classroom: [in person]
      hybrid: []
  begins: {type: date, description: Start date}
  instalments: {type: boolean, description: Whether to pay in instalments}
  student_no: {type: pattern, description: Student number, pattern: 'S\d{7}'}
  copies: {type: integer, description: Number of copies}
  graduated: {type: date, description: When they finished, prefer: past}
  send_to: {type: email, description: Where to send it}
