name: desk_childcare_vouchers
description: Holiday club bookings
language: en
intents:
  book_days:
    description: Book holiday club
    examples: [book holiday club, summer camp places, half term care, sign my kids up]
    required: [first_day, children]
    optional: [last_day, activities, hot_lunch, drop_time, fetch_time]
  pay:
    description: Pay fees
    examples: [pay my invoice, use childcare vouchers, pay part now, settle the fees]
    required: [paying]
    optional: [outstanding, method]
  credit:
    description: Ask for credit for a missed day
    examples: ['he was sick, can I get credit', missed a day, refund a session, didn't attend]
    required: [absent_on]
    optional: [child_name]
entities:
  child_name:
    type: text
    description: Child
    examples: [Freddie Oakes, Zara Malik, Theo Nkemelu, Iris Wong, Bruno Silva, Ayla Kaya, Finn Doyle, Mila Novak]
  children: {type: integer, description: Children attending}
  first_day: {type: date, description: First day}
  last_day: {type: date, description: Last day}
  absent_on: {type: date, description: Day missed, prefer: past}
  drop_time: {type: time, description: Drop-off}
  fetch_time: {type: time, description: Collection}
  activities:
    type: choice
    description: Activities
    many: true
    values: [swimming, drama, climbing, cooking]
  hot_lunch: {type: boolean, description: Club provides lunch}
  paying: {type: money, description: Payment now}
  outstanding: {type: money, description: Owed}
  method:
    type: choice
    description: How they pay
    values: [card, vouchers, transfer]
