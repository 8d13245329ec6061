name: store_cheese_club
description: Cheesemonger and hamper shop
language: en
intents:
  send_hamper:
    description: Order a hamper
    examples: [send a hamper, cheese gift, order a gift box, Christmas hamper]
    required: [hamper, addressee]
    optional: [arrive, pairings, sender_budget]
  counter_order:
    description: Order cheese by weight
    examples: [500g of cheddar, order some brie, cheese for a party, cut me a wedge]
    required: [cheese, grams]
    optional: [guests, arrive]
  spoiled:
    description: Report a spoiled delivery
    examples: [cheese arrived warm, it's mouldy, hamper sat in the depot, smells of ammonia]
    required: [order_code]
    optional: [cheese, dispatched, received]
entities:
  hamper:
    type: text
    description: Hamper name
    examples: [The Ploughman, French Classics, Blue Lovers Box, Alpine Trio, Picnic Basket, The Grand Tour, Little Taster, Fireside Crate]
  cheese:
    type: text
    description: Cheese
    examples: [aged Gouda, Brie de Meaux, Stilton, Comte, Manchego, farmhouse cheddar, Taleggio, goat log]
  grams: {type: integer, description: Weight in grams}
  guests: {type: integer, description: People being served}
  addressee:
    type: text
    description: Who receives the gift
    examples: [Margaret Oduya, Felix Baumann, Rosalind Pike, Anil Mehta, Chiara Russo, Tomasz Lis, Bev Hardcastle, Yusuf Demir]
  pairings:
    type: choice
    description: Accompaniments
    values:
      crackers: []
      chutney: []
      port: []
      quince: []
    many: true
  sender_budget: {type: money, description: Budget}
  arrive: {type: date, description: Arrival day}
  dispatched: {type: date, description: When it was sent, prefer: past}
  received: {type: date, description: When it reached the customer, prefer: past}
  order_code: {type: pattern, description: Order code, pattern: 'CH\d{5}'}
