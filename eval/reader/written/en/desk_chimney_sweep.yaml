name: desk_chimney_sweep
description: Chimney sweeping and stove service
language: en
intents:
  sweep:
    description: Book a sweep
    examples: [sweep my chimney, annual sweep, flue cleaning, book a chimney sweep]
    required: [flues, come_on]
    optional: [last_swept, appliance, add_ons, certificate]
  new_stove:
    description: Quote for a new appliance
    examples: [fit a wood burner, replace my fire, new stove quote, install a stove]
    required: [appliance_new]
    optional: [appliance, spend_max]
  smoke_problem:
    description: Report a problem
    examples: [smoke in the room, fire won't draw, bird in the chimney, soot falling]
    required: [problem_since]
    optional: [appliance]
entities:
  flues: {type: integer, description: Chimneys to sweep}
  storeys: {type: integer, description: Floors in the house}
  come_on: {type: date, description: Visit date}
  last_swept: {type: date, description: Previous sweep, prefer: past}
  problem_since: {type: date, description: When the trouble began, prefer: past}
  appliance:
    type: choice
    description: What is there now
    values: [open fire, wood stove, gas fire]
  appliance_new:
    type: choice
    description: What they want fitted
    values: [open fire, wood stove, gas fire]
  add_ons:
    type: choice
    description: Extras
    many: true
    values: [cowl, camera check, alarm, rope seal]
  certificate: {type: boolean, description: Needs a certificate}
  spend_max: {type: money, description: Budget}
