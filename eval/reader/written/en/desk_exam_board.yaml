name: desk_exam_board
description: Exam results and re-marks
language: en
intents:
  remark:
    description: Ask for a re-mark
    examples: [remark my paper, review of marking, I think my grade is wrong, appeal a result]
    required: [paper]
    optional: [mark_given, mark_needed, urgent]
  resit:
    description: Enter a resit
    examples: [book a resit, retake my exam, sit it again, enter for November]
    required: [paper, resit_on]
    optional: [centre]
  certificate:
    description: Replace a certificate
    examples: [lost my certificate, replacement certificate, proof of results, statement of results]
    required: [name_then]
    optional: [name_now, sat_on]
entities:
  paper:
    type: text
    description: Exam paper
    examples: [Chemistry Paper 2, English Language, Further Maths, Geography Paper 1, Spanish Listening, Economics, Physics Practical, Sociology]
  mark_given: {type: integer, description: Mark awarded}
  mark_needed: {type: integer, description: Mark needed for the next grade}
  urgent: {type: boolean, description: A university place depends on it}
  resit_on: {type: date, description: Resit date}
  sat_on: {type: date, description: When the exam was taken, prefer: past}
  centre:
    type: text
    description: Exam centre
    examples: [Oakfield College, Trinity High, City Tutors, Marlowe Academy, St Aidan's, Westgate Centre, Hill School, Brook Sixth Form]
  name_then:
    type: text
    description: Name when the exam was sat
    examples: [Joanne Price, Li Wen, Amal Farah, Katie Dunne, Maria Lopez, Sam Burke, Ewa Nowak, Deepa Shah]
  name_now:
    type: text
    description: Present name
    examples: [Joanne Okoro, Wendy Li, Amal Warsame, Kate Rossi, Maria Grant, Sam Burke-Hall, Ewa Taylor, Deepa Menon]
