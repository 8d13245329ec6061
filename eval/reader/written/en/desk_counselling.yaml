name: desk_counselling
description: Counselling service reception
language: en
intents:
  intake:
    description: Arrange a first session
    examples: [I'd like to see a counsellor, start therapy, book an assessment, talk to someone]
    required: [session_type]
    optional: [topics, setting, first_session, counsellor_gender, seen_before]
  change_counsellor:
    description: Change counsellor
    examples: [switch therapist, see someone different, not a good fit, change my counsellor]
    required: [counsellor_next]
    optional: [counsellor_now, last_session]
  fees:
    description: Discuss fees
    examples: [reduced rate, can't afford the fee, sliding scale, lower my fee]
    required: [fee_affordable]
    optional: [fee_paying]
entities:
  session_type:
    type: choice
    description: Who attends
    values: [individual, couples, family]
  topics:
    type: choice
    description: What they want help with
    many: true
    values: [anxiety, grief, sleep, work stress]
  setting:
    type: choice
    description: How sessions are held
    values: [in person, video, phone]
  counsellor_gender:
    type: choice
    description: Preferred gender of counsellor
    values: [female, male]
  seen_before: {type: boolean, description: Has used the service before}
  first_session: {type: date, description: Date of the next or first session}
  last_session: {type: date, description: Most recent session, prefer: past}
  counsellor_now:
    type: text
    description: Present counsellor
    examples: [Miriam Adler, Tunde Bakare, Joy Castillo, Neil Frost, Asha Verma, Piet Kruger, Rowan Lee, Celia Marsh]
  counsellor_next:
    type: text
    description: Counsellor wanted
    examples: [Dr Farida Khan, Owen Pryce, Lucia Bianchi, Sam Okoye, Hana Novak, Eric Tsang, Bea Holm, Kofi Addo]
  fee_paying: {type: money, description: Fee per session now}
  fee_affordable: {type: money, description: Fee the client can manage}
