name: desk_hearing_care
description: Hearing aid clinic
language: en
intents:
  hearing_test:
    description: Book a hearing test
    examples: [book a hearing test, check my hearing, ear wax removal, hearing is getting worse]
    required: [appt_date]
    optional: [appt_time, ear, patient, home_visit]
  aid_repair:
    description: Get an aid repaired
    examples: [hearing aid isn't working, aid is whistling, repair my aid, no sound from my aid]
    required: [aid_model]
    optional: [ear, purchase_date, fault_date, loaner]
  supplies:
    description: Order supplies
    examples: [order batteries, more domes, wax guards please, send supplies]
    required: [supply_items]
    optional: [packs]
  exchange_aid:
    description: Change to another style
    examples: [swap my hearing aids, try a different style, these are uncomfortable, exchange within trial]
    required: [style_preferred]
    optional: [style_worn]
entities:
  patient:
    type: text
    description: Patient's name
    examples: [Dorothy Haines, Gurdeep Sandhu, Alberto Pires, Winnie Lau, Stanley Okafor, Ilse Meyer, Hamish Reid, Zora Petrovic]
  ear:
    type: choice
    description: Which ear
    values: [left, right, both]
  aid_model:
    type: text
    description: Hearing aid model
    examples: [Phonak Lumity, Oticon Real, ReSound Nexia, Widex Moment, Signia Pure, Starkey Genesis, Unitron Moxi, Bernafon Alpha]
  style_worn:
    type: choice
    description: Style they have
    values: [behind ear, in ear, invisible]
  style_preferred:
    type: choice
    description: Style they want
    values: [behind ear, in ear, invisible]
  purchase_date: {type: date, description: When the aid was bought, prefer: past}
  fault_date: {type: date, description: When it went wrong, prefer: past}
  appt_date: {type: date, description: Appointment day}
  appt_time: {type: time, description: Appointment time}
  home_visit: {type: boolean, description: Needs to be seen at home}
  loaner: {type: boolean, description: Wants a loan aid meanwhile}
  supply_items:
    type: choice
    description: Supplies
    many: true
    values: [batteries, domes, wax guards, drying kit]
  packs: {type: integer, description: Packs of each}
