name: desk_college_admissions
description: Sixth form and college admissions
language: en
intents:
  apply:
    description: Apply for a place
    examples: [apply for September, I want to join the college, start an application, enrol on A levels]
    required: [applicant, subjects]
    optional: [current_school, bursary]
  open_day:
    description: Book an open day
    examples: [book an open evening, visit the campus, come for a tour, open day places]
    required: [visit_date]
    optional: [visitors, campus]
  appeal_decision:
    description: Appeal a decision
    examples: [appeal my rejection, I missed the grades, reconsider my application, challenge the decision]
    required: [letter_date]
    optional: [points_achieved, points_required]
entities:
  applicant:
    type: text
    description: Student's name
    examples: [Tyrese Morgan, Anika Chowdhury, Oliver Szabo, Fatou Camara, Jack Devlin, Hina Yamada, Luis Ferraz, Megan Ap Rhys]
  guardian:
    type: text
    description: Parent or guardian
    examples: [Denise Morgan, Rafiq Chowdhury, Eva Szabo, Moussa Camara, Sinead Devlin, Akira Yamada, Paula Ferraz, Huw Evans]
  current_school:
    type: text
    description: School attended now
    examples: [Parkview Academy, St Joseph's, Holland Park School, Kingsdale, Ysgol Glantaf, Northfield High, The Grange, Ark Globe]
  subjects:
    type: choice
    description: Subjects chosen
    many: true
    values: [maths, biology, history, art, economics]
  campus:
    type: choice
    description: Campus
    values: [city, riverside]
  visit_date: {type: date, description: Open day}
  letter_date: {type: date, description: Date of the decision letter, prefer: past}
  visitors: {type: integer, description: People attending}
  points_achieved: {type: integer, description: Points the student got}
  points_required: {type: integer, description: Points the offer asked for}
  bursary: {type: boolean, description: Wants financial help}
