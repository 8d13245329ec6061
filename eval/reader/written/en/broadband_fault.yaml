name: broadband_fault
description: Fault reports and engineer visits for home broadband
language: en
intents:
  report_fault:
    description: Report a problem with the connection
    examples: [my internet is down, wifi keeps dropping, it's painfully slow, the router has a red light]
    required: [account, symptom]
    optional: [started, devices, restarted]
  book_engineer:
    description: Arrange an engineer's visit
    examples: [send someone out, I need an engineer, can a technician come, move my appointment]
    required: [visit_day]
    optional: [earliest, latest, mobile]
  claim_credit:
    description: Ask for compensation for lost service
    examples: [I want compensation, credit my account for the outage, I'm not paying for those days, do I get money back for the downtime]
    required: [account]
    optional: [credit, started]
entities:
  account: {type: pattern, description: Account number, pattern: '\d{8}'}
  symptom:
    type: choice
    description: What is wrong
    values:
      no connection: [down, offline]
      slow: []
      dropouts: [intermittent]
      no dial tone: []
  started: {type: date, description: When the problem began, prefer: past}
  devices:
    type: choice
    description: Devices affected
    many: true
    values: [laptop, phone, tv, console, tablet]
  restarted: {type: boolean, description: Whether the router has been restarted}
  visit_day: {type: date, description: Day of the visit}
  earliest: {type: time, description: Earliest arrival time}
  latest: {type: time, description: Latest arrival time}
  mobile: {type: phone, description: Number for the engineer to ring}
  credit: {type: money, description: Compensation asked for}
