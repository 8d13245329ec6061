name: store_cake_shop
description: Bakery taking celebration orders
language: en
intents:
  order_cake:
    description: Order a cake
    examples: [I need a birthday cake, order a cake, can you bake one for Saturday, cupcakes for a party]
    required: [cake, collect_date]
    optional: [servings, tiers, message, free_from, collect_time]
  amend_order:
    description: Change a placed order
    examples: [change my cake order, different pickup time, fix the writing, more servings]
    required: [slip_no]
    optional: [collect_date, collect_time, message, servings]
  complaint:
    description: Complain about a cake
    examples: [cake was dry, name was misspelled, it collapsed, not what I ordered]
    required: [cake]
    optional: [collected_on, refund_asked]
entities:
  cake:
    type: text
    description: Kind of cake
    examples: [red velvet, lemon drizzle, chocolate fudge, carrot cake, tres leches, black forest, Victoria sponge, mango mousse]
  servings: {type: integer, description: People to feed}
  tiers: {type: integer, description: Number of tiers}
  message:
    type: text
    description: Writing on the cake
    examples: [Happy Birthday Mia, Congratulations Sam, Farewell Joan, Welcome Home, Good Luck Priya, Well Done Team, Feliz Cumple, Thank You
        Nana]
  free_from:
    type: choice
    description: Ingredients to leave out
    values:
      nuts: []
      gluten: []
      dairy: []
      eggs: []
    many: true
  collect_date: {type: date, description: Pickup day}
  collect_time: {type: time, description: Pickup time}
  collected_on: {type: date, description: When a past cake was picked up, prefer: past}
  refund_asked: {type: money, description: Refund requested}
  slip_no: {type: pattern, description: Order slip, pattern: 'C\d{4}'}
