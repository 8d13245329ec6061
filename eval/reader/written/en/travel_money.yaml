name: travel_money
description: Foreign currency orders
language: en
intents:
  exchange:
    description: Change money
    examples: [I need some euros, change my dollars, holiday money, sell back leftover cash]
    required: [sell_currency, buy_currency]
    optional: [sum, collect_on, pickup_branch, small_notes]
  send_abroad:
    description: Send money overseas
    examples: [send money home, international transfer, pay someone abroad, wire to my family]
    required: [beneficiary, sum]
    optional: [country, buy_currency]
entities:
  sell_currency:
    type: choice
    description: Currency handed over
    values:
      GBP: [pounds, sterling]
      USD: [dollars]
      EUR: [euros]
      JPY: [yen]
      INR: [rupees]
  buy_currency:
    type: choice
    description: Currency received
    values:
      GBP: [pounds, sterling]
      USD: [dollars]
      EUR: [euros]
      JPY: [yen]
      INR: [rupees]
  sum: {type: number, description: How much to change or send}
  collect_on: {type: date, description: Day of collection}
  pickup_branch:
    type: text
    description: Branch
    examples: [Oxford Street, Terminal 3, Victoria, Trafford Centre, Bullring, St Pancras, Princes Street, Bluewater, Gatwick North, Cabot Circus,
      Meadowhall, Liverpool One]
  small_notes: {type: boolean, description: Whether small notes are wanted}
  beneficiary:
    type: text
    description: Who receives the money
    examples: [Lakshmi Rao, Jean Moreau, Kenta Sato, my brother Arun, Elena Costa, Bill Harper, Sunil Verma, Marie Klein, Yoko Mori, Pablo Ruiz,
      Anne Walsh, Raj Kumar]
  country:
    type: text
    description: Destination country
    examples: [India, France, Japan, Spain, the US, Ireland, Germany, Italy, Portugal, Greece, Austria, Belgium]
