name: help_vending_refunds
description: Helpline printed on vending machines
language: en
intents:
  claim_refund:
    description: Get back money that a machine kept
    examples: [the machine ate my money, I paid and got nothing, I was charged twice, it gave no change]
    required: [machine_id, amount_lost]
    optional: [happened_on, paid_with]
  report_fault:
    description: Report a machine that is broken or empty
    examples: [the machine is out of order, it has been empty for days, the drinks are warm, send an engineer]
    required: [machine_id]
    optional: [happened_on]
  refund_status:
    description: Chase a refund already claimed
    examples: [where is my refund, I claimed last week, still no money back, any news on my claim]
    required: [amount_lost]
    optional: [machine_id, paid_with]
entities:
  machine_id: {type: pattern, pattern: 'V\d{4}', description: Number on the machine}
  amount_lost: {type: money, description: Money the customer is owed}
  happened_on: {type: date, prefer: past, description: Day the problem happened}
  paid_with: {type: choice, description: How the customer paid, values: {cash: [coins], card: [contactless], app: []}}
