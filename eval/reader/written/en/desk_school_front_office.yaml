name: desk_school_front_office
description: Primary school office
language: en
intents:
  report_absence:
    description: Report a pupil absent
    examples: [my son is ill, she won't be in today, report an absence, he's off school]
    required: [pupil]
    optional: [absent_since, returning_on]
  join_clubs:
    description: Sign up for clubs
    examples: [after school clubs, sign her up for chess, change his clubs, drop a club]
    required: [clubs]
    optional: [pupil, year_group]
  change_pickup:
    description: Change who collects a child
    examples: [someone else is collecting, early pickup, grandma will fetch him, change collection]
    required: [collector]
    optional: [pickup_at]
  pay_meals:
    description: Pay for school meals
    examples: [top up dinner money, pay for lunches, lunch balance, I owe for meals]
    required: [top_up]
    optional: [owed, vegetarian]
entities:
  pupil:
    type: text
    description: Child's name
    examples: [Maya Thompson, Yusuf Demir, Ella-Mae Price, Chinedu Eze, Sakura Mori, Leo Kaminski, Aarav Shah, Inés Molina]
  year_group: {type: integer, description: School year}
  absent_since: {type: date, description: First day missed, prefer: past}
  returning_on: {type: date, description: Expected day back}
  clubs:
    type: choice
    description: After-school clubs
    many: true
    values: [chess, football, choir, coding, art]
  collector:
    type: text
    description: Adult picking the child up
    examples: [Margaret Price, Hassan Demir, Lucy Oyelaran, Viktor Kaminski, Nani Shah, Tess Gallagher, Kenji Mori, Pilar Molina]
  pickup_at: {type: time, description: Collection time}
  top_up: {type: money, description: Amount to pay in}
  owed: {type: money, description: Arrears on the meal account}
  vegetarian: {type: boolean, description: Needs vegetarian meals}
