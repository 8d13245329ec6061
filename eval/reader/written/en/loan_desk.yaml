name: loan_desk
description: Personal loans
language: en
intents:
  apply:
    description: Apply for a loan
    examples: [I need to borrow some money, apply for a loan, can I get finance, what could I borrow]
    required: [principal, purpose]
    optional: [term_months, salary, employment, homeowner]
  hardship:
    description: Ask for help with repayments
    examples: [I can't make my payment, I need a payment holiday, lower my instalments, I'm behind]
    required: [loan_no]
    optional: [can_pay, current_payment, next_due]
  settle:
    description: Pay a loan off early
    examples: [pay off my loan, settlement figure, clear the balance, finish early]
    required: [loan_no]
    optional: [settle_on]
entities:
  loan_no: {type: pattern, description: Loan number, pattern: 'LN-\d{6}'}
  principal: {type: money, description: Amount to borrow}
  salary: {type: money, description: Yearly income}
  term_months: {type: integer, description: Length in months}
  purpose:
    type: choice
    description: What it is for
    values: [car, home improvement, debt consolidation, wedding, education]
  employment:
    type: choice
    description: Work status
    values:
      employed: []
      self-employed: [freelance]
      retired: []
      unemployed: []
      student: []
  homeowner: {type: boolean, description: Whether they own their home}
  current_payment: {type: money, description: Present monthly payment}
  can_pay: {type: money, description: What they can afford each month}
  next_due: {type: date, description: Day of the next payment}
  settle_on: {type: date, description: Day to pay it off}
