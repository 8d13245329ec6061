name: store_bathroom_showroom
description: Bathroom fittings retailer
language: en
intents:
  order_fitting:
    description: Order bathroom products
    examples: [order a bath, buy a vanity, need a shower screen, new taps]
    required: [fitting]
    optional: [hand_needed, length_mm, waste_kit, drop_date]
  wrong_hand:
    description: Exchange a wrong-handed item
    examples: [bath is the wrong hand, door opens the wrong way, need left hand, wrong way round]
    required: [hand_needed]
    optional: [hand_delivered, fitting, sales_no]
  pay_balance:
    description: Pay for an order
    examples: [pay the balance, what's left to pay, settle my order, take the rest]
    required: [sales_no]
    optional: [deposit_paid, balance_due, pay_on]
entities:
  fitting:
    type: text
    description: Product
    examples: [shower bath, corner vanity, walk-in screen, basin mixer, back to wall toilet, heated towel rail, offset tray, mirror cabinet]
  hand_needed:
    type: choice
    description: Handing required
    values:
      left: []
      right: []
  hand_delivered:
    type: choice
    description: Handing delivered
    values:
      left: []
      right: []
  length_mm: {type: integer, description: Length in mm}
  waste_kit: {type: boolean, description: Include the waste kit}
  drop_date: {type: date, description: Delivery day}
  pay_on: {type: date, description: Day to take payment}
  deposit_paid: {type: money, description: Deposit paid}
  balance_due: {type: money, description: Balance outstanding}
  sales_no: {type: pattern, description: Sales number, pattern: 'BA\d{6}'}
