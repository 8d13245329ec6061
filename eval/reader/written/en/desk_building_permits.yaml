name: desk_building_permits
description: City building permits
language: en
intents:
  apply:
    description: Apply for a permit
    examples: [I need a building permit, permit for a deck, apply to build, do work on my house]
    required: [project, site_address]
    optional: [job_cost, contractor, trades, owner_occupied, work_starts]
  inspection:
    description: Schedule an inspection
    examples: [book an inspection, ready for the inspector, final inspection, reinspection]
    required: [permit_number, inspect_on]
    optional: [stage]
  check_status:
    description: Ask about an application
    examples: [is my permit approved, permit status, still in review, what's holding it up]
    required: [submitted]
    optional: [permit_number]
entities:
  project:
    type: text
    description: What is being built
    examples: [rear deck, garage conversion, kitchen remodel, garden wall, roof replacement, basement bathroom, carport, swimming pool]
  site_address:
    type: text
    description: Job site
    examples: [418 Juniper St, 22 Lakeview Court, 1509 S Grant Ave, 7 Orchard Loop, 860 Vine Street, 93 Prospect Pl, 3100 Ridge Rd, 12 Canyon
        Way]
  contractor:
    type: text
    description: Builder
    examples: [Alvarez Construction, BuildRight LLC, Kowalski & Son, Summit Roofing, Dana Pruitt, Evergreen Homes, TJ Electric, Nguyen Builders]
  job_cost: {type: money, description: Value of the work}
  trades:
    type: choice
    description: Trade permits
    many: true
    values: [electrical, plumbing, mechanical, structural]
  owner_occupied: {type: boolean, description: Applicant lives there}
  work_starts: {type: date, description: Planned start}
  inspect_on: {type: date, description: Inspection day}
  submitted: {type: date, description: Application date, prefer: past}
  stage:
    type: choice
    description: Inspection stage
    values: [footing, framing, final]
  permit_number: {type: pattern, description: Permit number, pattern: 'BP-\d{5}'}
