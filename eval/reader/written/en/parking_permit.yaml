name: parking_permit
description: Airport car parking
language: en
intents:
  prebook:
    description: Reserve a space
    examples: [book parking, I need to leave my car, long stay for a week, reserve a space]
    required: [entry_date, exit_date]
    optional: [entry_time, exit_time, lot, plate, charger]
  overcharge:
    description: Dispute a parking charge
    examples: [the barrier charged me again, I was overcharged, I prepaid but had to pay, refund the extra]
    required: [booking]
    optional: [taken, agreed]
entities:
  entry_date: {type: date, description: Day the car goes in}
  exit_date: {type: date, description: Day the car comes out}
  entry_time: {type: time, description: Time the car goes in}
  exit_time: {type: time, description: Time the car comes out}
  lot:
    type: choice
    description: Car park
    values:
      short stay: []
      long stay: [economy]
      valet: [meet and greet]
  plate: {type: pattern, description: Licence plate, pattern: '\d[A-Z]{3}\d{3}'}
  charger: {type: boolean, description: Whether an EV charger is needed}
  booking: {type: pattern, description: Booking number, pattern: 'PK\d{6}'}
  taken: {type: money, description: Amount taken}
  agreed: {type: money, description: Price that was agreed}
