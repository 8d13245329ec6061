name: desk_dental_plan
description: Dental insurance member services
language: en
intents:
  find_dentist:
    description: Find a dentist in the network
    examples: [find a dentist, who's in network, need an orthodontist, dentist near me]
    required: [town]
    optional: [specialty, radius_miles, weekend_hours]
  claim_question:
    description: Ask about a claim
    examples: [why was my claim denied, you only paid part, explain my benefits statement, claim status]
    required: [service_date]
    optional: [procedure, dentist_billed, plan_paid]
  add_member:
    description: Add someone to the plan
    examples: [add my newborn, put my wife on the plan, add a dependent, enrol my stepson]
    required: [member_name]
    optional: [relation, coverage_start]
entities:
  town:
    type: text
    description: Where to search
    examples: [Boulder, East Orange, San Mateo, Ann Arbor, Plano, St Petersburg, Yonkers, Chapel Hill]
  specialty:
    type: choice
    description: Kind of dentist
    values: [general, pediatric, orthodontist, oral surgeon]
  radius_miles: {type: integer, description: How far they will travel}
  weekend_hours: {type: boolean, description: Must be open at weekends}
  procedure:
    type: text
    description: Treatment done
    examples: [root canal, porcelain crown, deep cleaning, wisdom tooth extraction, filling, night guard, bridge, bitewing x-rays]
  service_date: {type: date, description: Day of treatment, prefer: past}
  coverage_start: {type: date, description: When the new member's cover begins}
  dentist_billed: {type: money, description: What the dentist charged}
  plan_paid: {type: money, description: What the plan paid}
  member_name:
    type: text
    description: Person to add
    examples: [Ava Lindstrom, Joaquin Reyes, Nia Thompson, Haruto Ito, Samira Nasser, Eli Goldberg, Maeve Brennan, Tobias Okeke]
  relation:
    type: choice
    description: Their relation to the member
    values: [spouse, child, partner]
