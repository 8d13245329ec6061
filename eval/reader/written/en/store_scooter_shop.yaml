name: store_scooter_shop
description: Electric scooter retailer
language: en
intents:
  finance_purchase:
    description: Buy on finance
    examples: [buy a scooter monthly, finance options, pay in instalments, order with a deposit]
    required: [scooter]
    optional: [down_payment, monthly_max, term_months]
  battery_claim:
    description: Claim for poor range
    examples: [range has dropped, battery is bad, won't hold charge, only does five miles]
    required: [range_now]
    optional: [range_new, scooter, owned_from]
  cancel_order:
    description: Cancel an order
    examples: [cancel my scooter, changed my mind, stop the order, withdraw]
    required: [agreement]
    optional: [scooter]
entities:
  scooter:
    type: text
    description: Model
    examples: [Glide S2, Urban Max, Volt Lite, Ranger Pro, Commuter 350, Air T15, CityHop, Storm GT]
  down_payment: {type: money, description: Deposit}
  monthly_max: {type: money, description: Most per month}
  term_months: {type: integer, description: Finance term in months}
  range_now: {type: integer, description: Miles per charge now}
  range_new: {type: integer, description: Miles per charge when new}
  owned_from: {type: date, description: Purchase date, prefer: past}
  handover: {type: date, description: Collection or drop-off day}
  agreement: {type: pattern, description: Order or agreement number, pattern: 'AG\d{6}'}
  safety_kit:
    type: choice
    description: Accessories
    values:
      helmet: []
      lock: []
      phone mount: []
      lights: []
    many: true
  applicant:
    type: text
    description: Customer name
    examples: [Jade Thornton, Mohammed Saleh, Elena Popescu, Tyrese Walker, Ah-young Seo, Gareth Bowen, Lucia Mendez, Ola Adeyemi]
