name: crypto_broker
description: A share dealing app
language: en
intents:
  trade:
    description: Buy or sell shares
    examples: [buy some Apple, sell my position, place an order, get me out of Tesla]
    required: [side, stock]
    optional: [shares, limit_price, good_until, wrapper]
  withdraw:
    description: Take cash out
    examples: [withdraw funds, send money to my bank, cash out, I need some of my money]
    required: [cash]
    optional: [wrapper]
  alert:
    description: Set a price alert
    examples: [tell me if it drops, set an alert, ping me when it hits 200, watch this stock]
    required: [stock]
    optional: [above, below, notify]
entities:
  side:
    type: choice
    description: Buy or sell
    values: [buy, sell]
  stock:
    type: text
    description: The company or ticker
    examples: [Apple, TSLA, Nvidia, Unilever, MSFT, Coca-Cola, BP, Shopify, VOO, Rolls-Royce, AMD, Disney]
  shares: {type: number, description: Number of shares}
  limit_price: {type: money, description: Limit price per share}
  good_until: {type: date, description: When the order lapses}
  wrapper:
    type: choice
    description: Which account
    values:
      general: [taxable]
      isa: []
      pension: [ira]
  cash: {type: money, description: Sum to withdraw}
  above: {type: money, description: Alert when the price rises past this}
  below: {type: money, description: Alert when the price falls under this}
  notify:
    type: choice
    description: How to be told
    many: true
    values:
      push: []
      email: []
      sms: [text]
