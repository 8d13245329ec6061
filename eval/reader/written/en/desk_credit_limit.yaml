name: desk_credit_limit
description: Credit card account servicing
language: en
intents:
  raise_limit:
    description: Change the credit limit
    examples: [increase my limit, I need more credit, lower my card limit, limit review]
    required: [limit_requested]
    optional: [limit_current, income, employment]
  balance_transfer:
    description: Move debt from another card
    examples: [transfer a balance, move my other card over, 0% transfer, consolidate my cards]
    required: [other_lender, transfer_amount]
    optional: []
  travel_notice:
    description: Tell the bank about a trip
    examples: [I'm going abroad, travel notice, don't block my card, using my card overseas]
    required: [country]
    optional: [away_from, away_until]
  autopay:
    description: Set up automatic payment
    examples: [set up autopay, direct debit for my card, pay automatically, change my autopay]
    required: [autopay_level]
    optional: []
entities:
  limit_current: {type: money, description: Limit on the card today}
  limit_requested: {type: money, description: Limit asked for}
  income: {type: money, description: Yearly income}
  employment:
    type: choice
    description: Work status
    values: [employed, self-employed, retired, student]
  other_lender:
    type: text
    description: Issuer of the other card
    examples: [Capital One, Barclaycard, Discover, MBNA, Halifax, Amex, Navy Federal, Virgin Money]
  transfer_amount: {type: money, description: Balance to bring over}
  country:
    type: text
    description: Where the card will be used
    examples: [Japan, Mexico, South Africa, Iceland, Peru, the Philippines, Turkey, Sri Lanka]
  away_from: {type: date, description: Trip start}
  away_until: {type: date, description: Trip end}
  autopay_level:
    type: choice
    description: How much autopay takes
    values: [minimum, full, fixed]
