name: charity_giving
description: A charity's supporter care
language: en
intents:
  donate:
    description: Give money
    examples: [I'd like to donate, set up a monthly gift, give in memory of someone, how can I help with money]
    required: [gift]
    optional: [recurring, appeal, gift_aid, in_memory, first_payment]
  preferences:
    description: Change how we keep in touch
    examples: [stop sending me letters, change my contact preferences, too many emails, update my details]
    required: []
    optional: [channels, donor_email]
  volunteer:
    description: Offer to volunteer
    examples: [I want to volunteer, can I help out, sign up for a shift, do you need drivers]
    required: [shift_day]
    optional: [from_time, until_time, has_car]
entities:
  gift: {type: money, description: Amount given}
  recurring: {type: boolean, description: Whether it repeats monthly}
  appeal:
    type: choice
    description: What it goes to
    values:
      emergency: [flood]
      children: []
      food bank: []
      research: []
      general: []
  gift_aid: {type: boolean, description: Whether tax can be reclaimed}
  in_memory:
    type: text
    description: Person remembered
    examples: [Arthur Bell, Nana Pat, Joyce, Daniel Okoye, Grandad Ron, Mei Ling, Coach Harris, Sarah Jane, Uncle Vic, Edith Cole, little Sam,
      Father Byrne]
  first_payment: {type: date, description: Day of the first payment}
  channels:
    type: choice
    description: Ways they may be contacted
    many: true
    values:
      email: []
      post: [letters, mail]
      phone: [calls]
      sms: [texts]
  donor_email: {type: email, description: Supporter's email}
  shift_day: {type: date, description: Day of the shift}
  from_time: {type: time, description: Start of the shift}
  until_time: {type: time, description: End of the shift}
  has_car: {type: boolean, description: Whether they can drive}
