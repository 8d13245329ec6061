name: store_heating_oil
description: Heating oil and firewood supplier
language: en
intents:
  order_fuel:
    description: Order a delivery
    examples: [need heating oil, fill my tank, order logs, running low on fuel]
    required: [fuel]
    optional: [litres, tank_left, deliver_day, property]
  dispute_ticket:
    description: Dispute a delivery ticket
    examples: [you billed more than you delivered, ticket is wrong, price isn't what I was quoted, overcharged]
    required: [quoted, billed]
    optional: [filled_on, account]
  payment_plan:
    description: Set up monthly payments
    examples: [spread the cost, pay monthly, direct debit, budget plan]
    required: [monthly]
    optional: [first_payment, account]
entities:
  fuel:
    type: choice
    description: Fuel
    values:
      kerosene: [heating oil]
      diesel: []
      logs: [firewood]
      propane: []
  litres: {type: integer, description: Litres to deliver}
  tank_left: {type: integer, description: Litres still in the tank}
  property:
    type: text
    description: Delivery address
    examples: ['Rose Cottage, Elm Lane', High Fell Farm, 6 Moor End, 215 County Road 12, The Old Forge, 48 Brook Street, Larkhill House, 3 Drovers
        Way]
  deliver_day: {type: date, description: Delivery day}
  filled_on: {type: date, description: Date of the disputed delivery, prefer: past}
  quoted: {type: money, description: Price quoted}
  billed: {type: money, description: Price billed}
  monthly: {type: money, description: Monthly instalment}
  first_payment: {type: date, description: First instalment date}
  account: {type: pattern, description: Account number, pattern: 'AC\d{5}'}
