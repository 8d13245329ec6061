name: desk_water_connections
description: Water company field services
language: en
intents:
  report_leak:
    description: Report a leak
    examples: [water in the street, burst main, leak outside my house, pipe is leaking]
    required: [leak_place]
    optional: [spotted, severity, inside_boundary]
  fit_meter:
    description: Ask for a water meter
    examples: [fit a water meter, switch to metered, would a meter save money, install a meter]
    required: [occupants]
    optional: [bedrooms, fit_on, bill_now]
  quality:
    description: Report a water quality problem
    examples: [water is brown, tastes of chlorine, cloudy water, smells funny]
    required: [signs]
    optional: [spotted, sample_on]
entities:
  leak_place:
    type: text
    description: Where the leak is
    examples: [Mill Road, outside 40 Elm Drive, the Tesco roundabout, Church Lane, corner of King and Bay, Harbour Steps, Station Hill, the school
        gates]
  spotted: {type: date, description: When it was first noticed, prefer: past}
  fit_on: {type: date, description: Meter fitting day}
  sample_on: {type: date, description: Day to take a sample}
  severity:
    type: choice
    description: How bad
    values: [trickle, steady, gushing]
  inside_boundary: {type: boolean, description: On the customer's own land}
  occupants: {type: integer, description: People in the home}
  bedrooms: {type: integer, description: Bedrooms}
  bill_now: {type: money, description: Present yearly bill}
  signs:
    type: choice
    description: What is wrong with the water
    many: true
    values: [colour, taste, smell, low pressure]
