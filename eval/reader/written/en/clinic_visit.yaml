name: clinic_visit
description: Appointments and prescriptions at a family doctor
language: en
intents:
  book_appointment:
    description: See a clinician
    examples: [I need to see a doctor, any appointments, can someone look at this rash, book a check-up]
    required: [day]
    optional: [patient, doctor, slot, mode, symptoms, born, new_patient]
  refill:
    description: Renew a prescription
    examples: [I'm out of my pills, refill please, repeat prescription, running low on my inhaler]
    required: [medication]
    optional: [pharmacy, patient, born]
entities:
  patient:
    type: text
    description: Patient's name
    examples: [Olivia Grant, Mohammed Ali Khan, Ben Foster, Rosa Diaz, Ethan Park, Margaret Doyle, Li Na, Samuel Adeyemi, Katie Burns, George
        Papas, Noor Hassan, Will Turner]
  born: {type: date, description: Patient's date of birth, prefer: past}
  doctor:
    type: text
    description: Preferred clinician
    examples: [Dr Shah, Dr. Whitfield, Nurse Kelly, Dr Okoro, Dr Lindqvist, Dr. Chen, Doctor Moss, Dr Baptiste, Dr Rao, Dr. Feldman, Nurse Abara,
      Dr Ruiz]
  day: {type: date, description: Appointment day}
  slot: {type: time, description: Appointment time}
  mode:
    type: choice
    description: How the visit is held
    values:
      in person: [face to face]
      video: []
      phone: []
  symptoms:
    type: choice
    description: Symptoms
    many: true
    values:
      cough: []
      fever: [temperature]
      rash: []
      headache: []
      back pain: []
      nausea: []
  medication:
    type: text
    description: Medicines to refill
    many: true
    examples: [metformin, lisinopril, ventolin, sertraline, atorvastatin, levothyroxine, omeprazole, insulin pens, amlodipine, naproxen, warfarin,
      eye drops]
  pharmacy:
    type: text
    description: Pharmacy to send to
    examples: [Boots, CVS on Main, Walgreens, Lloyds, Rite Aid, Hillside Pharmacy, Superdrug, Costco, Well Chemist, Kroger, Day Lewis, Medicap]
  new_patient: {type: boolean, description: Whether it is their first visit}
