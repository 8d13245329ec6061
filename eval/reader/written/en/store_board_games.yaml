name: store_board_games
description: Board game shop with crowdfunded pledges
language: en
intents:
  buy_game:
    description: Buy a game
    examples: [order a board game, buy the expansion, something for two players, get a copy]
    required: [title]
    optional: [players, language, add_ons]
  missing_bits:
    description: Request replacement components
    examples: [cards are missing, broken miniature, no dice in the box, misprinted board]
    required: [title]
    optional: [components, opened]
  pledge_update:
    description: Change a pledge
    examples: [upgrade my pledge, change backer address, switch tier, update my pledge]
    required: [backer_no]
    optional: [tier_held, tier_wanted, ship_address]
entities:
  title:
    type: text
    description: Game
    examples: [Harbour Kings, Moonbase Nine, Tiny Orchards, Dungeon Post, Silk Routes, Fox and Fable, Railway Barons, Cryptic Manor]
  players: {type: integer, description: Number of players}
  language:
    type: choice
    description: Edition language
    values:
      English: []
      German: []
      French: []
      Spanish: []
  add_ons:
    type: choice
    description: Add-ons
    values:
      sleeves: []
      playmat: []
      insert: []
      metal coins: []
    many: true
  components:
    type: choice
    description: Missing components
    values:
      cards: []
      dice: []
      tokens: []
      rulebook: []
    many: true
  tier_held:
    type: choice
    description: Present pledge tier
    values:
      core: []
      deluxe: []
      all in: []
  tier_wanted:
    type: choice
    description: Desired pledge tier
    values:
      core: []
      deluxe: []
      all in: []
  backer_no: {type: integer, description: Backer number}
  opened: {type: date, description: When the box was opened, prefer: past}
  ship_address:
    type: text
    description: Shipping address
    examples: [14 Dice Lane, 902 Fremont St, 6 Garrick Yard, 37 Linton Road, 450 Oak Park Ave, 11 Vicarage Hill, 28 Canal Side, 73 Rosemary Drive]
