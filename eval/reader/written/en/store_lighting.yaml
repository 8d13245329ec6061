name: store_lighting
description: Lamps and light bulbs
language: en
intents:
  order_lights:
    description: Buy fixtures or bulbs
    examples: [I want a pendant, order bulbs, buy wall lights, need a floor lamp]
    required: [fixture]
    optional: [number, finish_req, dimmable]
  finish_mismatch:
    description: Exchange for another finish
    examples: [wrong finish, it's chrome not brass, swap the colour, doesn't match]
    required: [finish_req]
    optional: [finish_recv, fixture, order_code]
  backorder:
    description: Ask about a back-ordered item
    examples: [when is it back in stock, backorder update, still waiting, any ETA]
    required: [order_code]
    optional: [order_placed, electrician_date]
entities:
  fixture:
    type: text
    description: Light
    examples: [globe pendant, arc floor lamp, swing arm sconce, crystal chandelier, LED downlights, bankers lamp, porch lantern, track kit]
  number: {type: integer, description: How many}
  finish_req:
    type: choice
    description: Finish requested
    values:
      brass: []
      chrome: []
      black: []
      copper: []
  finish_recv:
    type: choice
    description: Finish received
    values:
      brass: []
      chrome: []
      black: []
      copper: []
  dimmable: {type: boolean, description: Must be dimmable}
  order_code: {type: pattern, description: Order code, pattern: 'LT-\d{5}'}
  order_placed: {type: date, description: Order date, prefer: past}
  electrician_date: {type: date, description: When the electrician is coming}
  bulb_watts: {type: integer, description: Bulb wattage}
  buyer:
    type: text
    description: Buyer's name
    examples: [Imogen Clarke, Tobias Engel, Rosa Villanueva, Hamid Sharifi, Nell Thackeray, Jun Watanabe, Abena Boateng, Cal Murdoch]
