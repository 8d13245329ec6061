name: desk_driving_tests
description: Driving test bookings
language: en
intents:
  book_test:
    description: Book a test
    examples: [book my driving test, theory test slot, I'm ready for my practical, get a test date]
    required: [test_kind, centre]
    optional: [preferred_date, start_time, gearbox, theory_passed, own_car]
  rebook:
    description: Move a test
    examples: [change my test date, earlier slot, move to another centre, reschedule my test]
    required: [preferred_date]
    optional: [existing_date, centre]
  special_needs:
    description: Ask for adjustments
    examples: [I need extra time, I'm dyslexic, adjustments for my test, I'm deaf]
    required: [adjustments]
    optional: []
entities:
  test_kind:
    type: choice
    description: Which test
    values: [theory, practical, motorcycle]
  centre:
    type: text
    description: Test centre
    examples: [Mill Hill, Cardiff Llanishen, Bolton, Wood Green, Aberdeen North, Reading, Sale, Norwich Peachman Way]
  existing_date: {type: date, description: Date currently booked}
  preferred_date: {type: date, description: Date wanted}
  theory_passed: {type: date, description: When the theory test was passed, prefer: past}
  start_time: {type: time, description: Test time}
  gearbox:
    type: choice
    description: Transmission
    values: [manual, automatic]
  own_car: {type: boolean, description: Using their own car rather than an instructor's}
  adjustments:
    type: choice
    description: Support needed
    many: true
    values: [extra time, voiceover, sign language, separate room]
  instructor:
    type: text
    description: Instructor's name
    examples: [Baljit Gill, Karen Moss, Emeka Nwosu, Tony Russo, Shazia Malik, Gareth Pugh, Ivana Kral, Des Clarke]
