name: dental_desk
description: A dental surgery's reception
language: en
intents:
  book_dentist:
    description: Book a visit
    examples: [I've got toothache, book a check-up, my filling fell out, I need the hygienist]
    required: [reason]
    optional: [when, at, dentist, nervous, pain_level, insurer]
  pay_bill:
    description: Pay for treatment
    examples: [pay my bill, settle up, what do I owe, pay for my crown]
    required: [payment]
    optional: [receipt_email]
entities:
  reason:
    type: choice
    description: Why they are coming
    values:
      check-up: []
      cleaning: [hygienist]
      toothache: []
      broken tooth: []
      whitening: []
  when: {type: date, description: Day of the visit}
  at: {type: time, description: Time of the visit}
  dentist:
    type: text
    description: Dentist
    examples: [Dr Amin, Dr. Novak, Dr Bell, Dr Cho, Dr Hughes, Dr. Mensah, Dr Rossi, Dr Kaur, Dr Stein, Dr Lopez, Dr Webb, Dr Ito]
  nervous: {type: boolean, description: Whether the patient is anxious}
  pain_level: {type: integer, description: Pain from 0 to 10}
  insurer:
    type: text
    description: Dental insurer
    examples: [Delta Dental, Bupa, Cigna, Denplan, Aetna, MetLife, AXA, Guardian, Simplyhealth, Humana, Vitality, Sun Life]
  payment: {type: money, description: Amount to pay}
  receipt_email: {type: email, description: Where the receipt goes}
