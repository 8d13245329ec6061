name: car_claim
description: Motor insurance claims
language: en
intents:
  file_claim:
    description: Report an accident or loss
    examples: [I've had an accident, someone hit my car, I need to make a claim, my car was broken into]
    required: [policy, incident_date]
    optional: [cause, place, damage, my_plate, other_plate, injured, drivable, estimate]
  claim_status:
    description: Ask how a claim is going
    examples: [any news on my claim, when do I get paid, has the assessor been, chasing my claim]
    required: [claim_no]
    optional: []
entities:
  policy: {type: pattern, description: Policy number, pattern: 'POL\d{6}'}
  claim_no: {type: pattern, description: Claim number, pattern: 'C-\d{5}'}
  incident_date: {type: date, description: When it happened, prefer: past}
  cause:
    type: choice
    description: What happened
    values:
      collision: [crash]
      theft: [break-in]
      weather: [hail, flood]
      vandalism: []
  place:
    type: text
    description: Where it happened
    examples: [Tesco car park, Route 66, Main and 5th, the M25, Elm Street, Costco parking lot, Harbour Bridge, exit 14, Victoria Road, the A38,
      Lincoln Tunnel, Westfield garage]
  damage:
    type: choice
    description: Damaged parts
    many: true
    values:
      bumper: []
      windscreen: [windshield]
      door: []
      mirror: []
      headlight: []
      bonnet: [hood]
  my_plate: {type: pattern, description: The customer's own number plate, pattern: '[A-Z]{2}\d{2}[A-Z]{3}'}
  other_plate: {type: pattern, description: The other vehicle's number plate, pattern: '[A-Z]{2}\d{2}[A-Z]{3}'}
  injured: {type: boolean, description: Whether anyone was hurt}
  drivable: {type: boolean, description: Whether the car can be driven}
  estimate: {type: money, description: Repair estimate}
