name: desk_share_dealing
description: Stockbroker telephone desk
language: en
intents:
  switch_fund:
    description: Move money between funds
    examples: [switch funds, move out of bonds, change my investments, rebalance]
    required: [sell_fund, buy_fund]
    optional: [percent]
  transfer_account:
    description: Bring an account from another broker
    examples: [transfer my account, move my portfolio to you, switch broker, bring my shares over]
    required: [other_broker]
    optional: [portfolio_value, keep_invested]
  statements:
    description: Get documents
    examples: [send my tax statement, need a valuation, dividend summary, contract notes]
    required: [documents]
    optional: [as_of]
entities:
  sell_fund:
    type: text
    description: Fund being sold
    examples: [Global Bond, UK Smaller Companies, Tech Growth, Emerging Markets, Cash Reserve, Property Trust, Gold Tracker, Japan Equity]
  buy_fund:
    type: text
    description: Fund being bought
    examples: [World Index, Ethical Balanced, Short Gilt, Dividend Income, Europe Select, Target 2045, Clean Energy, US 500]
  percent: {type: number, description: Share of the holding to move}
  other_broker:
    type: text
    description: Present broker
    examples: [Schwab, Hargreaves, E-Trade, AJ Bell, Robinhood, Interactive Investor, Merrill, Freetrade]
  portfolio_value: {type: money, description: Value being transferred}
  keep_invested: {type: boolean, description: Transfer holdings without selling}
  documents:
    type: choice
    description: Documents wanted
    many: true
    values: [tax statement, valuation, dividends, fees]
  as_of: {type: date, description: Valuation date, prefer: past}
