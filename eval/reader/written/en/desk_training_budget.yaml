name: desk_training_budget
description: Staff training requests
language: en
intents:
  request_course:
    description: Ask to attend a course
    examples: [book me on a course, training request, attend a conference, get certified]
    required: [course]
    optional: [provider, course_date, course_fee, delivery, mandatory]
  swap_attendee:
    description: Send someone else
    examples: [swap attendee, send a colleague instead, give my place away, change who attends]
    required: [attendee_in]
    optional: [attendee_out, course]
  log_completion:
    description: Record finished training
    examples: [I passed my exam, log my training, upload my certificate, mark as complete]
    required: [course, completed]
    optional: [score]
entities:
  course:
    type: text
    description: Course
    examples: [First Aid at Work, Advanced Excel, PRINCE2 Foundation, Forklift Refresher, Negotiation Skills, Fire Warden, SQL Basics, Food Safety
        Level 2]
  provider:
    type: text
    description: Training company
    examples: [Red Cross, QA Ltd, Coursera, City College, St John Ambulance, Learning Tree, Udemy, Kaplan]
  course_date: {type: date, description: Day of the course}
  completed: {type: date, description: When it was finished, prefer: past}
  course_fee: {type: money, description: Price}
  score: {type: integer, description: Mark achieved}
  delivery:
    type: choice
    description: Format
    values: [classroom, live online, self paced]
  mandatory: {type: boolean, description: Required for the job}
  attendee_out:
    type: text
    description: Person giving up the place
    examples: [Neil Barros, Suki Ando, Petra Havel, Ade Coker, Lorna Finn, Viktor Lang, Rania Aziz, Tom Yeung]
  attendee_in:
    type: text
    description: Person taking the place
    examples: [Mona Saleh, Jack Oduya, Elif Demir, Ross Baird, Anya Rao, Pablo Rey, Cleo Marsh, Wen Hao]
