name: meal_kit
description: A weekly recipe box subscription
language: en
intents:
  change_box:
    description: Change what comes in the box
    examples: [change my plan, we need bigger portions, no more fish, switch to vegetarian]
    required: []
    optional: [servings, recipes_per_week, exclude, menu, deliver_day]
  skip:
    description: Skip deliveries
    examples: [skip next week, pause my boxes, we're away, hold my deliveries]
    required: [skip_from]
    optional: [resume_on]
  report_problem:
    description: Report a problem with a box
    examples: [the chicken was missing, my box was warm, rotten veg, you sent the wrong thing]
    required: [ingredient, problem]
    optional: [arrived, remedy]
entities:
  servings: {type: integer, description: People per recipe}
  recipes_per_week: {type: integer, description: Recipes each week}
  exclude:
    type: choice
    description: Foods to leave out
    many: true
    values:
      pork: []
      beef: []
      fish: [seafood]
      nuts: []
      dairy: []
      mushrooms: []
      spicy: []
  menu:
    type: choice
    description: Menu
    values:
      classic: []
      vegetarian: [veggie]
      low calorie: []
      family: []
  deliver_day:
    type: choice
    description: Weekday of delivery
    values: [monday, wednesday, friday, sunday]
  skip_from: {type: date, description: First day skipped}
  resume_on: {type: date, description: When boxes start again}
  ingredient:
    type: text
    description: The ingredient concerned
    examples: [chicken thighs, coriander, sour cream, salmon, avocado, rice, feta, spring onions, tortillas, curry paste, ground beef, lemons]
  problem:
    type: choice
    description: What was wrong
    values:
      missing: []
      spoiled: [rotten]
      damaged: [leaking]
      wrong item: []
  arrived: {type: date, description: When the box came, prefer: past}
  remedy:
    type: choice
    description: How to put it right
    values: [refund, credit, replacement]
