name: desk_estate_banking
description: Bank bereavement and power of attorney team
language: en
intents:
  notify_death:
    description: Tell the bank of a death
    examples: [my father has died, report a death, close my late wife's account, bereavement notification]
    required: [deceased]
    optional: [died_on, caller, has_will, accounts]
  pay_funeral:
    description: Pay a funeral bill from the account
    examples: [pay the funeral director, funeral invoice, release money for the funeral, settle funeral costs]
    required: [funeral_cost]
    optional: [deposit_paid, undertaker]
  branch_meeting:
    description: Book a branch appointment
    examples: [bring in the documents, book an appointment, see someone in branch, meet about the estate]
    required: [meeting_day]
    optional: [meeting_time]
entities:
  deceased:
    type: text
    description: Person who died
    examples: [Harold Finch, Kamala Devi, Giuseppe Conti, Mabel Osei, Stanislaw Krol, Eileen Doherty, Wong Kam Fai, Ruben Castro]
  caller:
    type: text
    description: Person contacting us
    examples: [Susan Finch, Rohit Sharma, Anna Conti, Kwesi Osei, Marta Krol, Ciaran Doherty, Alice Wong, Elena Castro]
  died_on: {type: date, description: Date of death, prefer: past}
  meeting_day: {type: date, description: Appointment day}
  meeting_time: {type: time, description: Appointment time}
  has_will: {type: boolean, description: A will exists}
  accounts:
    type: choice
    description: Products held
    many: true
    values: [current, savings, credit card, mortgage]
  funeral_cost: {type: money, description: Funeral invoice total}
  deposit_paid: {type: money, description: Already paid by the family}
  undertaker:
    type: text
    description: Funeral director
    examples: [Co-op Funeralcare, Hartley & Sons, Greenacres, Dignity, O'Malley Funeral Home, Rowland Brothers, Peace Funerals, Lodge and Webb]
