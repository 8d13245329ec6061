name: desk_merchant_terminals
description: Card terminals for shops
language: en
intents:
  order_terminal:
    description: Order card machines
    examples: [I need a card reader, another terminal, order a card machine, take payments at my stall]
    required: [model, terminal_count]
    optional: [trading_name, ship_on, tipping]
  missing_payout:
    description: Chase a settlement
    examples: [payout is short, takings haven't arrived, where's my settlement, deposit doesn't match]
    required: [trading_day]
    optional: [amount_expected, amount_received]
  accept_methods:
    description: Change accepted payment methods
    examples: [turn on Amex, accept Apple Pay, disable a card type, payment methods]
    required: [methods]
    optional: []
entities:
  trading_name:
    type: text
    description: Business name
    examples: [Bean There Cafe, Rossi Barbers, The Crooked Spoon, Kim's Nails, Hilltop Farm Shop, Taco Loco, Page One Books, Ade's Auto Parts]
  model:
    type: choice
    description: Terminal type
    values: [countertop, portable, phone reader]
  terminal_count: {type: integer, description: Machines to send}
  ship_on: {type: date, description: Delivery day}
  trading_day: {type: date, description: Day the sales were made, prefer: past}
  amount_expected: {type: money, description: What the merchant should have got}
  amount_received: {type: money, description: What was paid out}
  methods:
    type: choice
    description: Ways customers may pay
    many: true
    values: [amex, wallets, gift cards, instalments]
  tipping: {type: boolean, description: Prompt customers for a tip}
