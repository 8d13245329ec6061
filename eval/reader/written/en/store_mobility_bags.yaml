name: store_mobility_bags
description: Leather bags and wallets maker
language: en
intents:
  bag_order:
    description: Buy a bag or wallet
    examples: [order a satchel, buy a wallet, I'd like the tote, get a belt]
    required: [piece]
    optional: [leather_wanted, initials, for_date]
  leather_swap:
    description: Exchange the leather colour
    examples: [wrong colour, prefer the darker one, exchange for tan, swap the leather]
    required: [leather_wanted]
    optional: [leather_have, piece, ref]
  mend:
    description: Send an item for mending
    examples: [strap came off, stitching is loose, zip broke, repair my bag]
    required: [piece]
    optional: [faults, had_since, return_address]
entities:
  piece:
    type: text
    description: Item
    examples: [City satchel, bifold wallet, market tote, laptop sleeve, saddle bag, card holder, weekend holdall, passport cover]
  leather_have:
    type: choice
    description: Leather they have
    values:
      tan: []
      oxblood: [burgundy]
      black: []
      chestnut: []
  leather_wanted:
    type: choice
    description: Leather they want
    values:
      tan: []
      oxblood: [burgundy]
      black: []
      chestnut: []
  initials:
    type: text
    description: Initials to emboss
    examples: [RJW, MK, ALB, SD, TNO, EH, CPV, JJ]
  faults:
    type: choice
    description: Parts to mend
    values:
      strap: []
      zip: []
      stitching: []
      buckle: []
    many: true
  had_since: {type: date, description: When it was bought, prefer: past}
  for_date: {type: date, description: Date needed}
  return_address:
    type: text
    description: Where to send it
    examples: [9 Bell Street, 215 Court St, 40 Elgin Crescent, 3 Tannery Lane, 88 Pacific Ave, 12 Minster Yard, 505 Birch Road, 27 Duke's Mews]
  ref: {type: pattern, description: Order reference, pattern: 'LB\d{5}'}
  gift: {type: boolean, description: Is a gift}
