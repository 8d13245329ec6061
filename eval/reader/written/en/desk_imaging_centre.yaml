name: desk_imaging_centre
description: Scans and X-rays
language: en
intents:
  schedule_scan:
    description: Book a scan
    examples: [book an MRI, I need an x-ray, schedule my ultrasound, doctor ordered a scan]
    required: [modality, scan_date]
    optional: [body_part, referrer, referral_date, has_implant, needs]
  get_results:
    description: Ask for results
    examples: [are my results in, send my scan report, I haven't heard about my MRI, copy of my images]
    required: [scanned_on]
    optional: [send_to]
  price_check:
    description: Ask what it costs
    examples: [how much is a scan, self pay price, what will I owe, cost of a CT]
    required: [modality]
    optional: [insurer]
entities:
  modality:
    type: choice
    description: Kind of scan
    values: [mri, ct, x-ray, ultrasound]
  body_part:
    type: text
    description: Area to be scanned
    examples: [left wrist, lower back, right hip, abdomen, sinuses, chest, thyroid, both knees]
  referrer:
    type: text
    description: Doctor who ordered it
    examples: [Dr Amin, Dr Beatrice Wolfe, Dr Oyelowo, Mr Sandhu, Dr Chen, Dr Marta Ruiz, Dr Kessler, Dr Van Dijk]
  send_to:
    type: text
    description: Doctor who should get the report
    examples: [Dr Patel, Dr Ngozi Umeh, Dr Laurent, Dr Ishikawa, Dr Paul Reilly, Dr Haddad, Dr Moreno, Dr Fisk]
  referral_date: {type: date, description: Date on the referral, prefer: past}
  scanned_on: {type: date, description: Date of a completed scan, prefer: past}
  scan_date: {type: date, description: Appointment date}
  has_implant: {type: boolean, description: Metal or electronic implant in the body}
  needs:
    type: choice
    description: Support on the day
    many: true
    values: [interpreter, sedation, hoist, chaperone]
  insurer:
    type: text
    description: Health plan
    examples: [Aetna, Bupa, Blue Shield, Cigna, Medicare, AXA Health, Kaiser, Vitality]
