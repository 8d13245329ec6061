name: hair_salon
description: Bookings at a hair and beauty salon
language: en
intents:
  book:
    description: Book a treatment
    examples: [I need a haircut, my roots are showing, book me in, got any space this week]
    required: [treatments, appt_date]
    optional: [appt_time, stylist, patch_test, client]
  reschedule:
    description: Move a booking
    examples: [move my appointment, I can't make it, can I come another day, need to rebook]
    required: [old_date, appt_date]
    optional: [appt_time, client]
  buy_voucher:
    description: Buy a gift voucher
    examples: [do you do gift cards, a voucher for my mum, I want to treat someone, gift certificate please]
    required: [voucher_value]
    optional: [recipient_email]
entities:
  treatments:
    type: choice
    description: Services
    many: true
    values:
      cut: [trim]
      colour: [dye]
      highlights: []
      blow dry: [blowout]
      beard: []
      brows: []
      manicure: []
  stylist:
    type: text
    description: Who does it
    examples: [Jade, Marco, Tasha, Kenji, Bea, Lorraine, Sofia, Andre, Mel, Yusuf, Dani, Big Steve]
  client:
    type: text
    description: Customer's name
    examples: [Emma Walsh, Jordan, Mrs Pritchard, Aaliyah Cole, Nick Barr, Zoe, Helen Cho, Raj Mehta, Lucy Ford, Tomasz, Bianca Rossi, Kev]
  old_date: {type: date, description: Day of the booking being moved}
  appt_date: {type: date, description: Day wanted}
  appt_time: {type: time, description: Time wanted}
  patch_test: {type: boolean, description: Whether they have had a recent patch test}
  voucher_value: {type: money, description: Value of the voucher}
  recipient_email: {type: email, description: Where the voucher is sent}
