name: store_supplements
description: Sports nutrition shop
language: en
intents:
  buy:
    description: Buy supplements
    examples: [order protein, I need creatine, buy vitamins, restock my pre-workout]
    required: [supplement]
    optional: [flavour_next, tubs, card_on_file]
  flavour_change:
    description: Change the flavour of a subscription
    examples: [sick of this flavour, switch to vanilla, change my flavour, different taste]
    required: [flavour_next]
    optional: [flavour_now, supplement]
  frequency_change:
    description: Change how often it ships
    examples: [send it less often, change frequency, too many tubs, ship sooner]
    required: [weeks_next]
    optional: [weeks_now, next_charge]
  refund_renewal:
    description: Refund an automatic renewal
    examples: [I didn't want this renewal, charged without warning, refund the auto ship, forgot to cancel]
    required: [charge_amount]
    optional: [charge_date]
entities:
  supplement:
    type: text
    description: Product
    examples: [whey isolate, creatine, vegan protein, electrolyte mix, pre-workout, omega 3, collagen powder, mass gainer]
  flavour_now:
    type: choice
    description: Present flavour
    values:
      chocolate: []
      vanilla: []
      strawberry: []
      unflavoured: [plain]
  flavour_next:
    type: choice
    description: Desired flavour
    values:
      chocolate: []
      vanilla: []
      strawberry: []
      unflavoured: [plain]
  weeks_now: {type: integer, description: Present interval in weeks}
  weeks_next: {type: integer, description: Desired interval in weeks}
  tubs: {type: integer, description: Tubs to buy}
  charge_amount: {type: money, description: Disputed charge}
  charge_date: {type: date, description: When it was charged, prefer: past}
  next_charge: {type: date, description: Next billing day}
  card_on_file: {type: boolean, description: Use the saved card}
