name: help_rewards_club
description: Help with a supermarket's loyalty card
language: en
intents:
  missing_points:
    description: Claim points that were not credited
    examples: [my points never showed up, I forgot to scan my card, add the points from my receipt, my balance is too low]
    required: [card_number, shopped_on]
    optional: [member_name]
  replace_card:
    description: Get a new loyalty card
    examples: [I lost my card, my card will not scan, send me a new card, the barcode has worn off]
    required: [member_name]
    optional: [card_number]
  redeem:
    description: Spend points on a reward
    examples: [I want to use my points, turn my points into a voucher, cash in my balance, claim a reward]
    required: [card_number, reward]
entities:
  member_name:
    type: text
    description: Full name of the card holder
    examples: [Amara Nwosu, Peter Lindqvist, Mei Ling Tan, Carlos Ibarra, Ruth Feldman, Imran Qureshi, Siobhan Daly, Joy van Dijk]
  card_number: {type: pattern, pattern: 'RC\d{6}', description: Loyalty card number}
  shopped_on: {type: date, prefer: past, description: Day of the shop whose points are missing}
  reward:
    type: choice
    description: What the points are spent on
    values: {grocery voucher: [money off groceries], fuel discount: [petrol], cinema tickets: [movie tickets], donation: [charity]}
