name: water_billing
description: A water company's billing desk
language: en
intents:
  query_bill:
    description: Question a bill
    examples: [my bill is huge, why has it gone up, this can't be right, explain my water bill]
    required: [acct]
    optional: [this_bill, usual_bill, occupants, metered]
  payment_plan:
    description: Spread the cost
    examples: [can I pay in instalments, I can't pay it all, set up a plan, spread my bill]
    required: [acct, instalment]
    optional: [how_often, first_date]
  report_leak:
    description: Report a leak
    examples: [there's water in the road, burst main, I've spotted a leak, pavement is flooded]
    required: [leak_place]
    optional: [spotted, severity]
entities:
  acct: {type: pattern, description: Account number, pattern: 'W\d{9}'}
  this_bill: {type: money, description: Amount of the bill in question}
  usual_bill: {type: money, description: What the bill normally is}
  instalment: {type: money, description: Amount of each instalment}
  how_often:
    type: choice
    description: How often they pay
    values: [weekly, fortnightly, monthly]
  first_date: {type: date, description: Day of the first instalment}
  occupants: {type: integer, description: People in the home}
  metered: {type: boolean, description: Whether the home has a meter}
  leak_place:
    type: text
    description: Where the leak is
    examples: [Church Street, the Co-op car park, 48 Hawthorn Road, Mill Bridge, Park Avenue, the A40 roundabout, Ferry Lane, St John's School,
      7 Orchard Close, Elm and 3rd, the bus station, Quarry Hill]
  spotted: {type: date, description: When it was first seen, prefer: past}
  severity:
    type: choice
    description: How bad it is
    values:
      damp patch: []
      trickle: []
      gushing: [burst]
