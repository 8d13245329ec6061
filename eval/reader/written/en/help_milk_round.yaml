name: help_milk_round
description: Doorstep deliveries of milk and groceries
language: en
intents:
  change_order:
    description: Change the regular order
    examples: [I want more milk, add eggs to my order, switch to oat, cut down my delivery]
    required: [account_no]
    optional: [milk_now, milk_new, pints_now, pints_new, extras]
  pause:
    description: Stop deliveries for a while
    examples: [we are going on holiday, pause my milk, no deliveries next week, suspend my order]
    required: [pause_from, restart_on]
    optional: [account_no]
  missed_delivery:
    description: Report a delivery that did not come
    examples: [no milk this morning, the milkman missed us, nothing on the step, my order did not arrive]
    required: [missed_on]
    optional: [account_no, street_address]
entities:
  account_no: {type: pattern, pattern: 'M\d{6}', description: Customer account number}
  milk_now: {type: choice, description: Kind of milk delivered at present, values: {whole: [full fat], semi-skimmed: [semi], skimmed: [], oat: []}}
  milk_new: {type: choice, description: Kind of milk wanted from now on, values: {whole: [full fat], semi-skimmed: [semi], skimmed: [], oat: []}}
  pints_now: {type: integer, description: Pints per delivery at present}
  pints_new: {type: integer, description: Pints per delivery wanted}
  extras: {type: choice, many: true, description: Other goods on the order, values: [eggs, butter, bread, orange juice, yoghurt]}
  pause_from: {type: date, description: First day without deliveries}
  restart_on: {type: date, description: Day deliveries start again}
  missed_on: {type: date, prefer: past, description: Day a delivery failed to arrive}
  street_address:
    type: text
    description: Delivery address
    examples: [2 Church Lane, 45 Albion Street, Rose Cottage, 118 London Road, 7 Badger Close, Flat 1 Holly House, 60 Moor View, 13 The Green]
