name: payroll_hr
description: An employer's HR assistant
language: en
intents:
  request_leave:
    description: Book time off
    examples: [I need some time off, book holiday, I'm sick today, taking a few days]
    required: [first_day, last_day]
    optional: [leave_type, cover_by, half_day]
  claim_expense:
    description: Claim an expense
    examples: [submit an expense, get reimbursed, I paid for a client lunch, mileage claim]
    required: [total, category]
    optional: [spent_on, receipt, miles]
  pay_query:
    description: Question a payslip
    examples: [my pay is wrong, I was underpaid, overtime is missing, explain my payslip]
    required: [paid]
    optional: [owed, employee_id]
entities:
  employee_id: {type: pattern, description: Employee number, pattern: 'EMP\d{4}'}
  first_day: {type: date, description: First day off}
  last_day: {type: date, description: Last day off}
  leave_type:
    type: choice
    description: Kind of leave
    values:
      vacation: [annual, pto]
      sick: []
      parental: []
      unpaid: []
      bereavement: []
  half_day: {type: boolean, description: Whether it is only half a day}
  cover_by:
    type: text
    description: Colleague who covers
    examples: [Janet, Mo, Priyanka, Steve Hill, Lindsay, Carlos, Wei, Fiona Marsh, Deepak, Tobias, Renee, Abdul]
  total: {type: money, description: Amount claimed}
  category:
    type: choice
    description: Kind of expense
    values:
      meals: []
      travel: []
      lodging: [hotel]
      equipment: []
      training: []
  spent_on: {type: date, description: Date of the expense, prefer: past}
  receipt: {type: boolean, description: Whether they have a receipt}
  miles: {type: number, description: Miles driven}
  paid: {type: money, description: What they were paid}
  owed: {type: money, description: What they should have been paid}
