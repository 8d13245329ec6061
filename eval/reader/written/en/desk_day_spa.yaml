name: desk_day_spa
description: Spa bookings and vouchers
language: en
intents:
  book_treatment:
    description: Book a treatment
    examples: [book a massage, facial appointment, spa day for two, get a treatment]
    required: [treatment, spa_date]
    optional: [start, duration, pressure, pregnant]
  buy_voucher:
    description: Buy a gift voucher
    examples: [gift voucher, buy a gift card, present for my mum, spa voucher]
    required: [voucher_value]
    optional: [voucher_for, voucher_from]
  extend_voucher:
    description: Extend a voucher
    examples: [voucher has expired, extend my gift card, more time to use it, out of date voucher]
    required: [expired_on]
    optional: [voucher_code]
entities:
  treatment:
    type: text
    description: Treatment
    examples: [hot stone massage, deep cleanse facial, reflexology, salt scrub, Indian head massage, gel manicure, seaweed wrap, sports massage]
  spa_date: {type: date, description: Visit day}
  expired_on: {type: date, description: When the voucher ran out, prefer: past}
  start: {type: time, description: Start time}
  duration: {type: integer, description: Minutes}
  pressure:
    type: choice
    description: Massage pressure
    values: [light, medium, firm]
  pregnant: {type: boolean, description: Guest is pregnant}
  voucher_value: {type: money, description: Voucher amount}
  voucher_for:
    type: text
    description: Recipient
    examples: [Nana Rose, Imogen Hart, Lakshmi Menon, Paul Adeleke, Chantal Roux, Bethany Cole, Yoko Imai, Sergio Luna]
  voucher_from:
    type: text
    description: Giver
    examples: [Tom Hart, the Year 3 class, Anand Menon, Grace Adeleke, Luc Roux, all at Finwise, Ken Imai, Marisa Luna]
  voucher_code: {type: pattern, description: Voucher code, pattern: 'SPA\d{5}'}
