name: desk_benefits_portal
description: Employee benefits enrolment
language: en
intents:
  change_health:
    description: Change medical plan
    examples: [switch my health plan, open enrollment, move to the PPO, change coverage]
    required: [plan_elected]
    optional: [plan_existing, covered, life_event, event_on]
  set_fsa:
    description: Set a spending account amount
    examples: [change my FSA, put money in my HSA, dependent care account, flex spending]
    required: [fsa_next_year]
    optional: [fsa_this_year]
  perks:
    description: Choose perks
    examples: [sign up for the gym perk, commuter benefit, drop a perk, cycle to work]
    required: [perks_chosen]
    optional: [begins]
entities:
  plan_existing:
    type: choice
    description: Medical plan held
    values: [hmo, ppo, high deductible]
  plan_elected:
    type: choice
    description: Medical plan chosen
    values: [hmo, ppo, high deductible]
  covered:
    type: choice
    description: Who is covered
    values: [self, couple, family]
  life_event:
    type: choice
    description: Qualifying event
    values: [birth, marriage, lost coverage]
  event_on: {type: date, description: Date of the life event, prefer: past}
  begins: {type: date, description: When the change should start}
  fsa_this_year: {type: money, description: Present yearly election}
  fsa_next_year: {type: money, description: New yearly election}
  perks_chosen:
    type: choice
    description: Perks
    many: true
    values: [gym, transit, childcare, legal]
  tobacco_user: {type: boolean, description: Tobacco surcharge applies}
