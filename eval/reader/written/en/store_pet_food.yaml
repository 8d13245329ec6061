name: store_pet_food
description: Online pet food shop with autoship
language: en
intents:
  order_food:
    description: Buy food or treats
    examples: [I need dog food, order cat litter, buy another bag, can I get some kibble]
    required: [new_food]
    optional: [pet, bag_kg, bag_count, arrive_on, freebies]
  change_autoship:
    description: Edit the recurring order
    examples: [change my autoship, switch the food, move my next delivery, smaller bag from now on]
    required: []
    optional: [usual_food, new_food, arrive_on, bag_kg]
  report_problem:
    description: Report a bad or damaged delivery
    examples: [the bag was torn, food smells off, cans are dented, something wrong with my order]
    required: [order_code]
    optional: [usual_food, came_on]
entities:
  usual_food:
    type: text
    description: Food they have been getting
    examples: [salmon kibble, Purrfect Indoor, lamb and rice, puppy chow, senior chicken pate, Wild Trail Duck, rabbit pellets, tuna pouches]
  new_food:
    type: text
    description: Food they want to get
    examples: [grain free turkey, Renal Care, weight control mix, beef stew cans, timothy hay, Kitten Start, venison bites, whitefish formula]
  pet:
    type: text
    description: Pet's name
    examples: [Biscuit, Luna, Mr Pickles, Zeus, Mochi, Bramble, Olive, Tank]
  bag_kg: {type: number, description: Bag weight in kilos}
  bag_count: {type: integer, description: Number of bags}
  came_on: {type: date, description: When the last delivery came, prefer: past}
  arrive_on: {type: date, description: When the next should come}
  order_code: {type: pattern, description: Order code, pattern: 'PF-\d{6}'}
  freebies:
    type: choice
    description: Free gifts
    values:
      chew: []
      ball: []
      poop bags: []
      catnip: []
    many: true
