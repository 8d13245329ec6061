name: desk_safe_deposit
description: Safe deposit boxes and branch cash
language: en
intents:
  rent_box:
    description: Rent or change a box
    examples: [rent a safe deposit box, need a bigger box, somewhere for my jewellery, change my box]
    required: [box_requested]
    optional: [box_rented, deputy]
  vault_visit:
    description: Book a vault visit
    examples: [visit my box, access the vault, get something from my box, book vault time]
    required: [visit_day]
    optional: [visit_at, has_key]
  order_change:
    description: Order coins and notes
    examples: [order change, need coins for the till, order small notes, change order]
    required: [cash_total]
    optional: [denominations, visit_day]
entities:
  box_rented:
    type: choice
    description: Box held
    values: [small, medium, large]
  box_requested:
    type: choice
    description: Box wanted
    values: [small, medium, large]
  deputy:
    type: text
    description: Other person with access
    examples: [Miriam Gold, Harjit Kaur, Leon Baptiste, Cecilia Fong, Amir Daoud, Nell Prior, Oskar Weiss, Tola Akin]
  visit_day: {type: date, description: Day of the branch visit}
  visit_at: {type: time, description: Time of the visit}
  has_key: {type: boolean, description: Customer still has the key}
  cash_total: {type: money, description: Value of the change order}
  denominations:
    type: choice
    description: What it should be made up of
    many: true
    values: [coins, fives, tens, twenties]
