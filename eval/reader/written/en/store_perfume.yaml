name: store_perfume
description: Fragrance boutique
language: en
intents:
  buy_scent:
    description: Buy a fragrance
    examples: [order a perfume, buy cologne, need a gift scent, get another bottle]
    required: [scent]
    optional: [ml_wanted, extras, gift_for]
  size_exchange:
    description: Exchange bottle size
    examples: [wrong bottle size, wanted the bigger one, swap for 50ml, sent the small one]
    required: [ml_wanted]
    optional: [ml_received, scent, sealed]
  leak_claim:
    description: Report a leaking bottle
    examples: [bottle leaked, arrived half empty, sprayer is broken, smashed in the post]
    required: [order]
    optional: [scent, arrival_day]
entities:
  scent:
    type: text
    description: Fragrance
    examples: [Amber Nuit, Fig and Cedar, Neroli Blanc, Oud Royale, Sea Glass, Vetiver 46, Rose Absolue, Smoked Vanilla]
  ml_wanted: {type: integer, description: Bottle size wanted in ml}
  ml_received: {type: integer, description: Bottle size received in ml}
  strength:
    type: choice
    description: Concentration
    values:
      cologne: []
      toilette: [EDT]
      parfum: [EDP]
  extras:
    type: choice
    description: Extras
    values:
      gift bag: []
      travel spray: []
      sample set: []
      ribbon: []
    many: true
  gift_for:
    type: text
    description: Name of the recipient
    examples: [Camille Faure, Idris Bello, Paloma Reyes, Henrik Moe, Sunita Rao, Jack Tierney, Lila Osman, Wen Zhao]
  sealed: {type: boolean, description: Still sealed}
  arrival_day: {type: date, description: When it arrived, prefer: past}
  wanted_for: {type: date, description: When it is needed}
  order: {type: pattern, description: Order number, pattern: 'FR\d{6}'}
