name: desk_recruiting_desk
description: Candidate scheduling for a recruitment team
language: en
intents:
  schedule_interview:
    description: Arrange an interview
    examples: [book my interview, pick an interview slot, reschedule with the panel, when can I interview]
    required: [interview_date]
    optional: [interview_time, mode, position]
  discuss_offer:
    description: Talk about pay and start
    examples: [negotiate salary, about my offer, my start date, can you improve the offer]
    required: [salary_expected]
    optional: [salary_current, notice_weeks, start_date, needs_sponsorship]
  add_reference:
    description: Give a referee
    examples: [add a reference, my referee's details, change my referee, who to contact for a reference]
    required: [referee]
    optional: [referee_email]
entities:
  position:
    type: text
    description: Job applied for
    examples: [data analyst, warehouse supervisor, senior nurse, UX designer, payroll clerk, site engineer, account manager, sous chef]
  interview_date: {type: date, description: Interview day}
  interview_time: {type: time, description: Interview time}
  start_date: {type: date, description: Earliest start}
  mode:
    type: choice
    description: Interview format
    values: [video, phone, onsite]
  salary_current: {type: money, description: What the candidate earns now}
  salary_expected: {type: money, description: What the candidate is asking for}
  notice_weeks: {type: integer, description: Notice period in weeks}
  needs_sponsorship: {type: boolean, description: Needs a work visa}
  referee:
    type: text
    description: Referee's name
    examples: [Margit Olsen, Devon Carter, Prof Huang Wei, Salma Idris, Tomasz Bak, Rachel Levin, Kunle Ajayi, Isabel Duarte]
  referee_email: {type: email, description: Referee's email}
