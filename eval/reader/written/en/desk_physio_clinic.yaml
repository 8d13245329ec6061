name: desk_physio_clinic
description: Physiotherapy appointments
language: en
intents:
  book_session:
    description: Book a session
    examples: [book physio, I hurt my back, need an assessment, see a physiotherapist]
    required: [body_area, visit_day]
    optional: [visit_time, injured_on, therapist, pain_score, referred]
  move_session:
    description: Rearrange a session
    examples: [move my appointment, can't make it, reschedule physio, change my slot]
    required: [visit_day]
    optional: [booked_day, visit_time]
  get_receipt:
    description: Get a receipt
    examples: [I need a receipt, invoice for my insurer, proof of payment, resend the bill]
    required: [receipt_email]
    optional: [amount_paid]
entities:
  body_area:
    type: choice
    description: Part of the body
    values: [back, knee, shoulder, neck, ankle]
  injured_on: {type: date, description: When the injury happened, prefer: past}
  booked_day: {type: date, description: Day of the appointment being moved}
  visit_day: {type: date, description: Day the patient wants to come}
  visit_time: {type: time, description: Time wanted}
  therapist:
    type: text
    description: Preferred physiotherapist
    examples: [Hannah Okafor, Raj Menon, Luca Ferri, Siobhan Doyle, Marek Novak, Amara, Dr Lindqvist, Jo Tanaka]
  pain_score: {type: integer, description: Pain from 0 to 10}
  referred: {type: boolean, description: Has a doctor's referral}
  receipt_email: {type: email, description: Where receipts go}
  amount_paid: {type: money, description: Fee paid}
