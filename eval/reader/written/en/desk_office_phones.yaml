name: desk_office_phones
description: Business phone system support
language: en
intents:
  divert_calls:
    description: Forward calls
    examples: [forward our calls, divert to my mobile, redirect the main line, holiday divert]
    required: [divert_from, divert_to]
    optional: [divert_until]
  add_user:
    description: Add a phone user
    examples: [new starter needs a phone, add an extension, set up a handset, another user]
    required: [staff_member]
    optional: [extension, handset, features]
  opening_hours:
    description: Set opening hours
    examples: [change our hours, after hours message, phones ring too late, update the schedule]
    required: [opens, closes]
    optional: [voicemail]
entities:
  divert_from: {type: phone, description: Line being forwarded}
  divert_to: {type: phone, description: Number that should ring}
  divert_until: {type: date, description: Last day of the divert}
  staff_member:
    type: text
    description: User's name
    examples: [Bronwyn Hale, Arturo Campos, Ling Xu, Patrice Ndiaye, Maja Nilsson, Ravi Bhatt, Colette Roy, Ike Obi]
  extension: {type: integer, description: Extension number}
  handset:
    type: choice
    description: Device
    values: [desk phone, cordless, app only]
  features:
    type: choice
    description: Features
    many: true
    values: [recording, call queue, caller id, conference]
  opens: {type: time, description: When lines open}
  closes: {type: time, description: When lines close}
  voicemail: {type: boolean, description: Callers can leave a message out of hours}
