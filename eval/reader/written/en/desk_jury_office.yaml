name: desk_jury_office
description: Jury service office
language: en
intents:
  postpone:
    description: Postpone service
    examples: [defer jury duty, can't attend that week, postpone my summons, move my jury service]
    required: [available_from]
    optional: [summons_date, hardship, juror_no]
  claim_costs:
    description: Claim expenses
    examples: [claim jury expenses, loss of earnings, parking reimbursement, get paid for jury duty]
    required: [days_served]
    optional: [cost_types, lost_pay, finished_on, self_employed]
  change_court:
    description: Serve at another court
    examples: [transfer to a closer court, I've moved, change courthouse, different location]
    required: [court_preferred]
    optional: [court_assigned]
entities:
  juror_no: {type: pattern, description: Juror number, pattern: '\d{9}'}
  summons_date: {type: date, description: Date on the summons}
  available_from: {type: date, description: Date the juror could serve instead}
  finished_on: {type: date, description: Last day served, prefer: past}
  hardship:
    type: choice
    description: Reason
    values: [holiday, work, medical, caring]
  court_assigned:
    type: text
    description: Court on the summons
    examples: [Snaresbrook, Kings County, Leeds Crown Court, Van Nuys, Maidstone, Daley Center, Preston, Newark]
  court_preferred:
    type: text
    description: Court asked for
    examples: [Wood Green, Queens Supreme, Bradford, Pasadena, Canterbury, Skokie, Burnley, Trenton]
  days_served: {type: integer, description: Days attended}
  cost_types:
    type: choice
    description: Costs claimed
    many: true
    values: [travel, parking, meals, childcare]
  lost_pay: {type: money, description: Earnings lost per day}
  self_employed: {type: boolean, description: Works for themselves}
