name: desk_heating_oil
description: Heating oil and gas bottle delivery
language: en
intents:
  order_fuel:
    description: Order a delivery
    examples: [order heating oil, fill my tank, running low on oil, need a top up]
    required: [fuel_kind, litres]
    optional: [deliver_on, tank_capacity, urgent]
  delivery_problem:
    description: Complain about a delivery
    examples: [short delivery, driver spilled oil, charged the wrong price, problem with my delivery]
    required: [delivered_on]
    optional: [litres_delivered, price_quoted, price_charged]
  budget_plan:
    description: Spread the cost
    examples: [monthly plan, pay by direct debit, spread my oil bills, budget account]
    required: [monthly_amount]
    optional: [auto_top_up]
entities:
  fuel_kind:
    type: choice
    description: Product
    values: [kerosene, premium kerosene, diesel, propane]
  litres: {type: integer, description: Litres ordered}
  litres_delivered: {type: integer, description: Litres that were actually pumped}
  tank_capacity: {type: integer, description: Tank size in litres}
  deliver_on: {type: date, description: Requested delivery day}
  delivered_on: {type: date, description: Day of the earlier delivery, prefer: past}
  price_quoted: {type: money, description: Price given when ordering}
  price_charged: {type: money, description: Price on the invoice}
  monthly_amount: {type: money, description: Monthly plan payment}
  urgent: {type: boolean, description: Has run out or is about to}
  auto_top_up: {type: boolean, description: Refill automatically}
