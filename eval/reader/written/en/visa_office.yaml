name: visa_office
description: Passport and visa appointments
language: en
intents:
  appointment:
    description: Book an appointment
    examples: [I need a passport, book a visa interview, my passport has expired, appointment please]
    required: [document, office]
    optional: [appt_day, applicants, travel_on, expedited]
  application_status:
    description: Check an application
    examples: [where's my passport, has my visa been approved, check my application, it's been weeks]
    required: [case_no]
    optional: [submitted, surname]
entities:
  document:
    type: choice
    description: What is applied for
    values:
      new passport: [first passport]
      renewal: []
      tourist visa: []
      work visa: []
      student visa: []
  office:
    type: text
    description: Which office
    examples: [Liverpool, San Francisco, Peterborough, Houston, Newport, Chicago, Mumbai, Belfast, Lagos, Detroit, Manila, Durham]
  nationality:
    type: text
    description: Citizenship
    examples: [Irish, Nigerian, Canadian, Indian, Brazilian, British, Filipino, German, Kenyan, Mexican, Vietnamese, Turkish]
  surname:
    type: text
    description: Family name
    examples: [Okonkwo, Smith, Fernandez, Nguyen, MacLeod, Yilmaz, Schneider, Reyes, Kapoor, da Silva, Abbott, Mwangi]
  appt_day: {type: date, description: Day of the appointment}
  travel_on: {type: date, description: Day of travel}
  submitted: {type: date, description: When the application was sent, prefer: past}
  applicants: {type: integer, description: Number of applicants}
  expedited: {type: boolean, description: Whether to pay for fast service}
  case_no: {type: pattern, description: Case number, pattern: 'PEX\d{9}'}
