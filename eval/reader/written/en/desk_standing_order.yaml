name: desk_standing_order
description: Regular payments from a current account
language: en
intents:
  create_order:
    description: Set up a regular payment
    examples: [set up a standing order, pay my rent automatically, send money every month, new recurring payment]
    required: [payeeName, newAmount]
    optional: [firstPaymentOn, frequency, fromAccount, textAlert]
  amend_order:
    description: Change an existing regular payment
    examples: [change my standing order, my rent has gone up, lower the monthly payment, edit a recurring transfer]
    required: [payeeName]
    optional: [currentAmount, newAmount, frequency]
  trace_payment:
    description: Find a payment that did not arrive
    examples: [my payment never arrived, where did the money go, trace a transfer, they say I haven't paid]
    required: [sentOn]
    optional: [payeeName, paymentRef]
entities:
  payeeName:
    type: text
    description: Who receives the money
    examples: [Oluwaseun Adeyemi, Harcourt Lettings, Mei-Ling Chou, St Anne's Choir, Piotr Zielinski, Bramble Storage Ltd, Fatima El Idrissi,
      Tom O'Rourke]
  currentAmount: {type: money, description: What the order pays today}
  newAmount: {type: money, description: What it should pay from now on}
  firstPaymentOn: {type: date, description: Date of the first payment}
  sentOn: {type: date, description: When the missing payment left the account, prefer: past}
  frequency:
    type: choice
    description: How often it is paid
    values: [weekly, monthly, quarterly, yearly]
  fromAccount:
    type: choice
    description: Account to debit
    values: [personal, joint, business]
  textAlert: {type: boolean, description: Send an SMS for each payment}
  paymentRef: {type: pattern, description: Payment reference, pattern: 'FP\d{7}'}
