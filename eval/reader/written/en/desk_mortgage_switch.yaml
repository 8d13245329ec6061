name: desk_mortgage_switch
description: Mortgage rate switches and overpayments
language: en
intents:
  switch_rate:
    description: Move to a new deal
    examples: [my fix is ending, I want a better rate, remortgage with you, switch product]
    required: [wanted_type]
    optional: [current_type, current_rate, years_left, balance, home_value]
  overpay:
    description: Make an overpayment
    examples: [pay a lump sum, overpay my mortgage, pay some off early, reduce my balance]
    required: [lump_sum]
    optional: [pay_on, shorten_term]
  book_adviser:
    description: Book a call with an adviser
    examples: [speak to an adviser, book a mortgage call, can someone ring me, I need advice]
    required: [call_time]
    optional: []
entities:
  current_type:
    type: choice
    description: Kind of deal held now
    values: [fixed, tracker, variable]
  wanted_type:
    type: choice
    description: Kind of deal the customer is after
    values: [fixed, tracker, variable]
  current_rate: {type: number, description: 'Interest rate paid now, percent'}
  years_left: {type: integer, description: Years remaining on the mortgage}
  balance: {type: money, description: Amount still owed}
  home_value: {type: money, description: What the property is worth}
  lump_sum: {type: money, description: One-off overpayment}
  pay_on: {type: date, description: When to take the overpayment}
  shorten_term: {type: boolean, description: Use the overpayment to finish earlier instead of lowering the instalment}
  call_time: {type: time, description: Time of the adviser call}
