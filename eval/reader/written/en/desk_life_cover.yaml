name: desk_life_cover
description: Life insurance sales and service
language: en
intents:
  quote:
    description: Quote for life cover
    examples: [life insurance quote, cover for my family, how much is term life, protect my mortgage]
    required: [sum_assured, term_years]
    optional: [applicant_age, partner_age, smoker, riders]
  medical:
    description: Book the nurse screening
    examples: [book my medical, nurse visit, schedule the health check, when is my exam]
    required: [screening_day]
    optional: [screening_time, venue]
  update_payment:
    description: Change premium details
    examples: [change my payment date, pay yearly, premium is too high, update billing]
    required: [pay_cycle]
    optional: [max_premium]
entities:
  sum_assured: {type: money, description: Payout on death}
  max_premium: {type: money, description: Most they will pay per month}
  term_years: {type: integer, description: Length of cover}
  applicant_age: {type: integer, description: Customer's age}
  partner_age: {type: integer, description: Partner's age on a joint policy}
  smoker: {type: boolean, description: Used nicotine in the last year}
  riders:
    type: choice
    description: Added benefits
    many: true
    values: [critical illness, waiver, child cover, accidental death]
  screening_day: {type: date, description: Nurse appointment day}
  screening_time: {type: time, description: Nurse appointment time}
  venue:
    type: choice
    description: Where the screening happens
    values: [home, work, clinic]
  pay_cycle:
    type: choice
    description: Billing cycle
    values: [monthly, annual]
