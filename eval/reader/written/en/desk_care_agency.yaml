name: desk_care_agency
description: Home care agency office
language: en
intents:
  arrange_care:
    description: Arrange care visits
    examples: [need a carer, home help for my dad, arrange care, support after hospital]
    required: [client]
    optional: [visits_per_day, tasks, care_from, discharged, lives_alone]
  change_carer:
    description: Ask for another carer
    examples: [change our carer, send someone else, we'd like her back, different carer]
    required: [carer_wanted]
    optional: [carer_present]
  retime_visit:
    description: Change a visit time
    examples: [come earlier, move the morning call, visit is too late, change the time]
    required: [time_wanted]
    optional: [time_present]
entities:
  client:
    type: text
    description: Person receiving care
    examples: [Albert Finch, Shanti Patel, Doris Kaye, Emmanuel Tetteh, Maureen Fox, Luigi Sarto, Hana Vesely, Winston Grey]
  carer_present:
    type: text
    description: Carer who comes now
    examples: [Bev, Joseph Mutasa, Alina, Precious Ndlovu, Karl, Maribel Cruz, Tracy Holt, Samuel]
  carer_wanted:
    type: text
    description: Carer asked for
    examples: [Gloria, Anil Thomas, Jackie Rowe, Mercy, Ionela Pop, Dean, Rukhsana, Pat Kelly]
  visits_per_day: {type: integer, description: Visits each day}
  tasks:
    type: choice
    description: Help needed
    many: true
    values: [washing, meals, medication, shopping]
  care_from: {type: date, description: First visit}
  discharged: {type: date, description: Hospital discharge date, prefer: past}
  time_present: {type: time, description: Visit time now}
  time_wanted: {type: time, description: Visit time asked for}
  lives_alone: {type: boolean, description: Client lives alone}
