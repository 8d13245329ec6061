name: desk_leave_requests
description: Staff leave desk
language: en
intents:
  request_leave:
    description: Book time off
    examples: [book holiday, I need some days off, request parental leave, put in for vacation]
    required: [first_day_off]
    optional: [back_at_work, leave_kind, cover_person, approver]
  log_sickness:
    description: Report sick absence
    examples: [I'm off sick, log a sick day, I was ill last week, calling in sick]
    required: [sick_since]
    optional: [has_note]
  carry_over:
    description: Carry unused days into next year
    examples: [carry over my days, roll over holiday, unused leave, keep my days for next year]
    required: [days_to_carry]
    optional: [days_left]
entities:
  first_day_off: {type: date, description: First day of leave}
  back_at_work: {type: date, description: First day back}
  leave_kind:
    type: choice
    description: Type of leave
    values: [annual, unpaid, parental, bereavement, study]
  cover_person:
    type: text
    description: Colleague covering the work
    examples: [Nadia Karim, Felix Baumann, Grace Otieno, Hiro Sato, Paula Mendes, Dev Patel, Colm Byrne, Xiu Ying Lim]
  approver:
    type: text
    description: Manager who signs it off
    examples: [Marta Kowalska, James Achebe, Sunita Rao, Pierre Lambert, Helen Cho, Tariq Aziz, Bo Lindgren, Carmen Ruiz]
  sick_since: {type: date, description: First day of illness, prefer: past}
  has_note: {type: boolean, description: Has a doctor's note}
  days_left: {type: number, description: Unused days this year}
  days_to_carry: {type: number, description: Days to move to next year}
