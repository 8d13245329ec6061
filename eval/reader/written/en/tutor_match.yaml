name: tutor_match
description: Finding a private tutor
language: en
intents:
  find_tutor:
    description: Find a tutor
    examples: [my son needs help with maths, find me a tutor, I'm failing chemistry, exam prep]
    required: [subjects]
    optional: [grade, hourly, remote, tutor, exam_date]
  book_lesson:
    description: Book a lesson
    examples: [book a lesson, schedule a session, trial class please, same time next week]
    required: [tutor, lesson_day]
    optional: [lesson_time, length_min]
entities:
  subjects:
    type: choice
    description: Subjects
    many: true
    values:
      maths: [math, algebra]
      english: []
      physics: []
      chemistry: []
      french: []
      history: []
      piano: []
  grade: {type: integer, description: School year}
  hourly: {type: money, description: Most to pay an hour}
  remote: {type: boolean, description: Whether lessons are online}
  tutor:
    type: text
    description: The tutor
    examples: [Mr Adeyemi, Clara, Dr Singh, Ms Fontaine, Josh, Hana Ito, Mrs Gould, Rafael, Niamh, Professor Lee, Anjali, Tom B]
  exam_date: {type: date, description: Day of the exam}
  lesson_day: {type: date, description: Day of the lesson}
  lesson_time: {type: time, description: Time of the lesson}
  length_min: {type: integer, description: Length in minutes}
