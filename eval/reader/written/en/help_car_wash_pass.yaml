name: help_car_wash_pass
description: Monthly passes at a chain of car washes
language: en
intents:
  switch_plan:
    description: Move to another wash plan
    examples: [upgrade my pass, I want a cheaper plan, change my membership level, go down a tier]
    required: [plan_wanted]
    optional: [plan_held, plate, effective]
  update_vehicle:
    description: Register a different car on the pass
    examples: [I have a new car, change my number plate, move the pass to another vehicle, the plate on file is wrong]
    required: [plate]
    optional: [effective]
  cancel_pass:
    description: End the monthly pass
    examples: [cancel my pass, stop billing me, I want to end my membership, I no longer need the washes]
    required: [plate]
    optional: [effective, plan_held]
entities:
  plate: {type: pattern, pattern: '[A-Z]{3}\d{4}', description: Licence plate the pass should be on}
  plan_held: {type: choice, description: Plan the member has now, values: [basic, deluxe, ceramic]}
  plan_wanted: {type: choice, description: Plan the member wants to move to, values: [basic, deluxe, ceramic]}
  effective: {type: date, description: Day the change takes effect}
