name: store_wine_merchant
description: Wine shop with delivery
language: en
intents:
  order_wine:
    description: Buy wine
    examples: [I'd like a case of red, order some bottles, send wine as a gift, buy champagne]
    required: [wine, bottles]
    optional: [vintage, recipient, send_date, price_cap]
  report_fault:
    description: Report corked or broken bottles
    examples: [a bottle was corked, arrived smashed, wine is off, breakage in my case]
    required: [bad_bottles]
    optional: [wine, received, remedy]
  redirect:
    description: Change who gets a delivery or when
    examples: [send it to someone else, change delivery day, redirect my gift, hold my case]
    required: [order_number]
    optional: [recipient, send_date]
entities:
  wine:
    type: text
    description: The wine
    examples: [Rioja Reserva, Chablis, Malbec, Barolo, house champagne, Marlborough Sauvignon, tawny port, Pinot Noir]
  vintage: {type: integer, description: Vintage year}
  bottles: {type: integer, description: Bottles to order}
  bad_bottles: {type: integer, description: Bottles that were faulty}
  recipient:
    type: text
    description: Person receiving the delivery
    examples: [Fiona MacLeod, Jean-Luc Perrin, Adaeze Obi, Tom Hartley, Mei Ling Tan, Carlos Echeverria, Ingrid Dahl, Sam Rosenthal]
  send_date: {type: date, description: Delivery date}
  received: {type: date, description: When the faulty order came, prefer: past}
  price_cap: {type: money, description: Most per bottle}
  remedy:
    type: choice
    description: How to put it right
    values:
      replacement: []
      refund: [money back]
      credit: []
  order_number: {type: pattern, description: Order number, pattern: 'W\d{6}'}
