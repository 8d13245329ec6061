name: store_aquarium
description: Aquarium and fish supplier
language: en
intents:
  order_livestock:
    description: Order fish or plants
    examples: [I'd like some tetras, order shrimp, buy fish, stock my tank]
    required: [species, headcount]
    optional: [tank_litres, arrive_day, heat_pack]
  doa_claim:
    description: Claim for dead on arrival
    examples: [fish arrived dead, DOA, lost some in the bag, they didn't make it]
    required: [species, losses]
    optional: [unboxed, claim_no, settle]
  upgrade_tank:
    description: Buy a larger tank
    examples: [want a bigger tank, upgrade my aquarium, new tank, go up a size]
    required: [new_litres]
    optional: [tank_litres, kit]
entities:
  species:
    type: text
    description: Species
    examples: [neon tetras, cherry shrimp, corydoras, angelfish, nerite snails, guppies, clownfish, harlequin rasboras]
  headcount: {type: integer, description: Number to order}
  losses: {type: integer, description: Number that died}
  tank_litres: {type: integer, description: Volume of their present tank}
  new_litres: {type: integer, description: Volume of the tank to buy}
  kit:
    type: choice
    description: Equipment
    values:
      filter: []
      heater: []
      light: []
      stand: []
    many: true
  arrive_day: {type: date, description: Delivery day}
  unboxed: {type: date, description: When the box was opened, prefer: past}
  heat_pack: {type: boolean, description: Include a heat pack}
  settle:
    type: choice
    description: Settlement
    values:
      reship: []
      credit: []
      refund: []
  claim_no: {type: pattern, description: Order number for the claim, pattern: 'AQ\d{5}'}
