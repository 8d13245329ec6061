name: store_medical_supply
description: Home medical equipment and supplies
language: en
intents:
  resupply:
    description: Reorder consumables
    examples: [need new CPAP filters, reorder test strips, more dressings, resupply please]
    required: [supply]
    optional: [boxes, user_name, run_out]
  rent_equipment:
    description: Rent equipment
    examples: [rent a wheelchair, hire a hospital bed, need a knee scooter, equipment rental]
    required: [equipment, rent_from]
    optional: [rent_until, home]
  billing_question:
    description: Ask about a bill
    examples: [why do I owe this, insurance should have paid, explain my bill, copay is wrong]
    required: [member_id]
    optional: [insurer_paid, patient_owes, service_date]
entities:
  supply:
    type: text
    description: Consumable
    examples: [CPAP filters, test strips, ostomy pouches, foam dressings, nasal pillows, catheters, lancets, compression stockings]
  equipment:
    type: text
    description: Rental equipment
    examples: [wheelchair, hospital bed, knee scooter, oxygen concentrator, patient lift, rollator, shower chair, stair climber]
  boxes: {type: integer, description: Boxes to send}
  user_name:
    type: text
    description: Patient's name
    examples: [Harold Jensen, Beatriz Souza, Min-jun Kwon, Gladys Achebe, Frank DiNapoli, Shirin Rahimi, Otis Greene, Wanda Kowal]
  run_out: {type: date, description: When the present supply ends}
  rent_from: {type: date, description: Rental start}
  rent_until: {type: date, description: Rental end}
  service_date: {type: date, description: Date of the billed service, prefer: past}
  insurer_paid: {type: money, description: Paid by insurance}
  patient_owes: {type: money, description: Billed to the patient}
  member_id: {type: pattern, description: Insurance member id, pattern: '[A-Z]{3}\d{6}'}
  home:
    type: text
    description: Delivery address
    examples: [19 Willow Bend, 402 Sunrise Terrace, 8 Chestnut Court, 1120 Harbor Rd, 66 Linwood Ave, 3 Meadow Rise, 750 Palm Way, 21 Garnet St]
