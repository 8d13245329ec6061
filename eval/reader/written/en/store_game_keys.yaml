name: store_game_keys
description: Video game shop, physical and digital
language: en
intents:
  preorder:
    description: Pre-order or buy a game
    examples: [preorder the new one, buy a game, reserve a copy, order the deluxe edition]
    required: [game]
    optional: [platform_wanted, edition]
  wrong_platform:
    description: Swap to another platform
    examples: [bought it for the wrong console, need the PC version, wrong platform, swap to Switch]
    required: [platform_wanted]
    optional: [platform_bought, game, redeemed]
  key_problem:
    description: A code doesn't work
    examples: [key is invalid, code already used, can't redeem, never got my code]
    required: [order_ref]
    optional: [game, bought_date, email]
entities:
  game:
    type: text
    description: Game title
    examples: [Starfall Odyssey, Kart Mania 9, Hollow Crown, Farm Days, Night Shift 2, Iron Legion, Pocket Beasts, Goal 25]
  platform_bought:
    type: choice
    description: Platform purchased
    values:
      PC: []
      PlayStation: [PS5]
      Xbox: []
      Switch: []
  platform_wanted:
    type: choice
    description: Platform needed
    values:
      PC: []
      PlayStation: [PS5]
      Xbox: []
      Switch: []
  edition:
    type: choice
    description: Edition
    values:
      standard: []
      deluxe: []
      collector: []
  redeemed: {type: boolean, description: Whether the code was used}
  bought_date: {type: date, description: Date of purchase, prefer: past}
  order_ref: {type: pattern, description: Order reference, pattern: 'GK\d{7}'}
  email: {type: email, description: Where to send the key}
  copies: {type: integer, description: Number of copies}
  wallet_spend: {type: money, description: Wallet credit to apply}
