name: card_dispute
description: 'Credit card help: disputes, replacements and limits'
language: en
intents:
  dispute:
    description: Dispute a charge
    examples: [I don't recognise this charge, I was billed twice, they overcharged me, I want a chargeback]
    required: [merchant, charged]
    optional: [charge_date, expected, kind, contacted, last4]
  replace_card:
    description: Get a new card
    examples: [my card is lost, the chip stopped working, send a new card, the ATM ate my card]
    required: [last4]
    optional: [rush]
  raise_limit:
    description: Change the credit limit
    examples: [increase my limit, I need more credit, lower my credit line, can I get a higher limit]
    required: [new_limit]
    optional: [income, last4]
entities:
  last4: {type: pattern, description: Last four digits of the card, pattern: '\d{4}'}
  merchant:
    type: text
    description: Who made the charge
    examples: [Uber, SHELL 0442, Spotify, Best Buy, Joe's Diner, AMZN Mktp, Planet Fitness, Hertz, Zara, DoorDash, Ticketmaster, Wayfair]
  charged: {type: money, description: Amount that was charged}
  expected: {type: money, description: Amount that should have been charged}
  charge_date: {type: date, description: Date of the charge, prefer: past}
  kind:
    type: choice
    description: What is wrong
    values:
      fraud: [unauthorised]
      duplicate: []
      wrong amount: []
      not received: []
  contacted: {type: boolean, description: Whether they have contacted the merchant}
  rush: {type: boolean, description: Whether to send the card by express}
  new_limit: {type: money, description: Credit limit wanted}
  income: {type: money, description: Yearly income}
