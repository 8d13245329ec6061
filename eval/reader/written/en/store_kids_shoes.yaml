name: store_kids_shoes
description: Children's shoe shop
language: en
intents:
  buy_shoes:
    description: Buy children's shoes
    examples: [school shoes please, first walkers, order wellies, need trainers for my son]
    required: [shoe]
    optional: [child, size_next, fastening]
  outgrown:
    description: Claim on the fit guarantee
    examples: [already outgrown, grew out of them, fit guarantee, too small after a month]
    required: [size_current, size_next]
    optional: [shoe, sold_date]
  measure:
    description: Book a measuring
    examples: [get feet measured, book a fitting, measure my twins, fitting appointment]
    required: [appt_day]
    optional: [appt_time, children, branch]
entities:
  shoe:
    type: text
    description: Shoe style
    examples: [Mary Janes, first walkers, light-up trainers, frog wellies, school brogues, canvas pumps, snow boots, jelly sandals]
  child:
    type: text
    description: Child's name
    examples: [Ava, Theo, Kiran, Maisie, Jonah, Lulu, Emeka, Sofia]
  size_current: {type: number, description: Size they wear now}
  size_next: {type: number, description: Size needed}
  fastening:
    type: choice
    description: Fastening
    values:
      velcro: []
      laces: []
      buckle: []
  children: {type: integer, description: Children to measure}
  sold_date: {type: date, description: Purchase date, prefer: past}
  appt_day: {type: date, description: Appointment day}
  appt_time: {type: time, description: Appointment time}
  branch:
    type: text
    description: Shop branch
    examples: [High Street, Meadowhall, Kingston, Lakeside, West End, Market Square, Northgate, Bayview]
