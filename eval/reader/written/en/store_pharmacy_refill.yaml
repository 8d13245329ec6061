name: store_pharmacy_refill
description: Mail-order pharmacy
language: en
intents:
  refill:
    description: Refill a prescription
    examples: [I need a refill, running out of my pills, renew my prescription, reorder my inhaler]
    required: [medication, patient]
    optional: [rx_number, days_supply, last_filled, needed_by]
  transfer_rx:
    description: Move a prescription between pharmacies
    examples: [transfer my prescription, move my meds, switch pharmacies, send my script elsewhere]
    required: [from_pharmacy, to_pharmacy]
    optional: [medication, patient]
  delivery_status:
    description: Check on a shipment
    examples: [where is my medication, has my refill shipped, meds not here, track my prescription]
    required: [rx_number]
    optional: [medication, callback]
entities:
  medication:
    type: text
    description: Name of the medicine
    examples: [metformin, lisinopril, albuterol inhaler, levothyroxine, sertraline, insulin pens, atorvastatin, eye drops]
  patient:
    type: text
    description: Patient's full name
    examples: [Walter Grzybowski, Amina Yusuf, Li Na Chen, Dolores Vega, Peter van Dijk, Ravi Subramanian, Edith Cole, Jamal Whitaker]
  rx_number: {type: pattern, description: Prescription number, pattern: 'RX\d{6}'}
  days_supply: {type: integer, description: Days of supply to dispense}
  last_filled: {type: date, description: Date of the previous fill, prefer: past}
  needed_by: {type: date, description: Date the medicine must arrive by}
  from_pharmacy:
    type: text
    description: Pharmacy that holds the prescription now
    examples: [Oak Street Drugs, Corner Chemist, Medway Pharmacy, Hillcrest Rx, Bell Apothecary, Northgate Pharmacy, CareWell, Lakeside Drug]
  to_pharmacy:
    type: text
    description: Pharmacy to move it to
    examples: [Harbor Pharmacy, Elm Park Drugs, Valley Rx, Greenleaf Chemist, Union Square Pharmacy, MedPoint, Sunrise Drug, Parkview Pharmacy]
  generic_ok: {type: boolean, description: Accepts a generic substitute}
  callback: {type: phone, description: Number for the pharmacist to call}
