name: desk_lab_tests
description: Walk-in blood test laboratory
language: en
intents:
  book_draw:
    description: Book a blood draw
    examples: [book a blood test, get my cholesterol checked, lab appointment, need bloodwork]
    required: [panels, draw_day]
    optional: [draw_time, lab_site, fasting]
  results:
    description: Get results
    examples: [are my results back, send my lab results, copy of my bloodwork, results to my doctor]
    required: [sample_day]
    optional: [result_route, doctor]
  bill:
    description: Sort out a lab bill
    examples: [question about my bill, insurance didn't pay, pay my lab invoice, billed twice]
    required: [bill_amount]
    optional: [copay_paid]
entities:
  panels:
    type: choice
    description: Tests
    many: true
    values: [cholesterol, thyroid, iron, vitamin d, glucose]
  draw_day: {type: date, description: Appointment day}
  sample_day: {type: date, description: When the sample was given, prefer: past}
  draw_time: {type: time, description: Appointment time}
  lab_site:
    type: text
    description: Location
    examples: [Maple Plaza, Downtown, Harley Street, Westside Clinic, Eastern Parkway, Mercy Annex, Northpoint, Airport Boulevard]
  fasting: {type: boolean, description: Will come without having eaten}
  result_route:
    type: choice
    description: How results are sent
    values: [portal, post, phone]
  doctor:
    type: text
    description: Doctor to copy in
    examples: [Dr Abrams, Dr Sunita Kale, Dr Mensah, Dr Olivia Tran, Dr Petrov, Dr Quiroga, Dr Bell, Dr Yamamoto]
  bill_amount: {type: money, description: Amount billed}
  copay_paid: {type: money, description: Paid at the visit}
