name: desk_social_housing
description: Housing association tenant services
language: en
intents:
  transfer_home:
    description: Apply to move
    examples: [need a bigger home, apply for a transfer, downsize, mutual exchange]
    required: [beds_needed]
    optional: [beds_now, area_wanted, floor_wanted]
  rent_account:
    description: Discuss rent
    examples: [I'm behind on rent, make a rent payment, rent arrears, set up a rent plan]
    required: [pay_amount]
    optional: [rent_owed, pay_date]
  adaptations:
    description: Ask for adaptations
    examples: [need grab rails, install a ramp, walk in shower, home adaptations]
    required: [aids]
    optional: [assessed_on, ot_report]
  add_occupant:
    description: Add someone to the household
    examples: [my partner is moving in, add to my tenancy, new household member, my mum lives with us now]
    required: [occupant]
    optional: []
entities:
  beds_now: {type: integer, description: Bedrooms in the present home}
  beds_needed: {type: integer, description: Bedrooms required}
  area_wanted:
    type: text
    description: Preferred area
    examples: [Moss Side, Leith, Tottenham, Splott, Easton, Byker, Govan, Kirkdale]
  floor_wanted:
    type: choice
    description: Floor preference
    values: [ground, upper]
  rent_owed: {type: money, description: Arrears}
  pay_amount: {type: money, description: Payment offered}
  pay_date: {type: date, description: When it will be paid}
  assessed_on: {type: date, description: Date of the therapist's assessment, prefer: past}
  ot_report: {type: boolean, description: Has an occupational therapist's report}
  aids:
    type: choice
    description: Adaptations
    many: true
    values: [rails, ramp, level shower, stairlift]
  occupant:
    type: text
    description: Person joining
    examples: [Halima Yusuf, Declan Moore, Agnieszka Lis, Terrence Boyd, Phuong Le, Irene Batt, Jamal Idowu, Rosalind Kay]
