name: parcel_redelivery
description: A courier's help desk
language: en
intents:
  redeliver:
    description: Arrange another delivery attempt
    examples: [I missed the driver, got a sorry-we-missed-you card, deliver it another day, I won't be home]
    required: [tracking, new_date]
    optional: [window, safe_place, signature, missed_on, contact]
  redirect:
    description: Send a parcel somewhere else
    examples: [change the delivery address, it's going to the wrong place, send it to my work, reroute my parcel]
    required: [tracking]
    optional: [new_postcode, old_postcode]
  report_lost:
    description: Report a lost or damaged parcel
    examples: [my parcel never came, the box was smashed, it says delivered but isn't, I want to claim for a lost package]
    required: [tracking]
    optional: [worth, contents]
entities:
  tracking: {type: pattern, description: Tracking number, pattern: '[A-Z]{2}\d{9}'}
  missed_on: {type: date, description: Day of the failed attempt, prefer: past}
  new_date: {type: date, description: Day to deliver}
  window:
    type: choice
    description: Part of the day
    values:
      morning: [am]
      afternoon: [pm]
      evening: []
  safe_place:
    type: text
    description: Where to leave it
    examples: [porch, shed, blue bin, garage, side gate, reception, meter box, greenhouse, back step, mail room, bike store, carport]
  signature: {type: boolean, description: Whether a signature is required}
  old_postcode: {type: pattern, description: Postcode now on the label, pattern: '[A-Z]{1,2}\d{1,2} \d[A-Z]{2}'}
  new_postcode: {type: pattern, description: Postcode to send it to, pattern: '[A-Z]{1,2}\d{1,2} \d[A-Z]{2}'}
  worth: {type: money, description: Value of the contents}
  contents:
    type: text
    description: What is inside
    examples: [headphones, textbooks, wedding dress, camera lens, baby clothes, coffee machine, vinyl records, car parts, medication, board game,
      ceramic vase, laptop charger]
  contact: {type: phone, description: Mobile for updates}
