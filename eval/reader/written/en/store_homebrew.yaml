name: store_homebrew
description: Home brewing supplies
language: en
intents:
  order_ingredients:
    description: Order ingredients
    examples: [need malt, order hops, buy yeast, ingredients for an IPA]
    required: []
    optional: [malt, malt_kg, hops, hop_grams, crushed, brew_day]
  kit_problem:
    description: Report a bad kit
    examples: [kit didn't ferment, yeast was dead, missing hops, out of date]
    required: [kit]
    optional: [pitched_on, order_code]
  gas_swap:
    description: Swap a gas cylinder
    examples: [CO2 refill, swap my cylinder, need gas, exchange empty bottle]
    required: []
    optional: [cylinders_back, cylinders_out, swap_day]
entities:
  malt:
    type: text
    description: Malt
    examples: [Maris Otter, Pilsner malt, Munich, wheat malt, Golden Promise, crystal 60, Vienna, rye malt]
  hops:
    type: text
    description: Hop variety
    examples: [Citra, Saaz, Cascade, Fuggles, Mosaic, Hallertau, Nelson Sauvin, Goldings]
  kit:
    type: text
    description: Beer kit
    examples: [Irish Stout kit, Hazy IPA kit, Belgian Dubbel, cider starter, Czech Lager kit, Best Bitter, ginger beer kit, Porter pack]
  malt_kg: {type: number, description: Kilos of malt}
  hop_grams: {type: integer, description: Grams of hops}
  crushed: {type: boolean, description: Malt crushed}
  brew_day: {type: date, description: Planned brew day}
  swap_day: {type: date, description: Day of the cylinder swap}
  pitched_on: {type: date, description: When the yeast was pitched, prefer: past}
  cylinders_back: {type: integer, description: Empties returned}
  cylinders_out: {type: integer, description: Full cylinders taken}
  order_code: {type: pattern, description: Order code, pattern: 'HB\d{5}'}
