name: desk_pharmacy_refill
description: Community pharmacy
language: en
intents:
  refill:
    description: Refill a prescription
    examples: [refill my prescription, running out of tablets, repeat medication, order my inhaler]
    required: [medicine]
    optional: [supply_days, pills_left, ready_by, handover, generic_ok]
  move_prescription:
    description: Move a prescription between pharmacies
    examples: [transfer my prescription, switch pharmacy, send it to another branch, move my meds]
    required: [pharmacy_to]
    optional: [pharmacy_from, medicine]
  vaccination:
    description: Book a vaccine
    examples: [book a flu jab, get my booster, travel vaccines, shingles shot]
    required: [vaccines]
    optional: [jab_day]
entities:
  medicine:
    type: text
    description: Drug name
    examples: [metformin, Ventolin inhaler, levothyroxine, atorvastatin, sertraline, insulin pens, lisinopril, eye drops]
  supply_days: {type: integer, description: Days of supply wanted}
  pills_left: {type: integer, description: Doses remaining}
  ready_by: {type: date, description: When the refill is needed}
  jab_day: {type: date, description: Vaccination day}
  handover:
    type: choice
    description: How it reaches the patient
    values: [counter, delivery, locker]
  generic_ok: {type: boolean, description: Accepts an unbranded version}
  pharmacy_from:
    type: text
    description: Pharmacy that holds it now
    examples: [Boots Kingsway, CVS on Elm, Walgreens Midtown, Well Pharmacy, Rite Aid, Day Lewis, Costco Pharmacy, Patel Chemists]
  pharmacy_to:
    type: text
    description: Pharmacy it should go to
    examples: [Lakeview Drugs, Superdrug Oxford Road, your Harbor branch, Safeway Pharmacy, Rowlands, Village Apothecary, Cohens, Kroger on 5th]
  vaccines:
    type: choice
    description: Vaccines wanted
    many: true
    values: [flu, covid, shingles, tetanus]
