name: help_knife_sharpening
description: A mail-in sharpening service for knives and scissors
language: en
intents:
  order_kit:
    description: Order a postal pack for sharpening
    examples: [I want my knives sharpened, send me a mailer, can you do scissors, start a new order]
    required: [knife_count, ship_to]
    optional: [scissor_count, need_back, repairs]
  where_is_it:
    description: Track blades that were sent in
    examples: [did my parcel reach you, when do I get my knives back, any update, have you posted them]
    required: [order_code]
    optional: [posted_on, need_back, ship_to]
  damage_claim:
    description: Report a blade that came back damaged or blunt
    examples: [you scratched my knife, it is still blunt, the handle is cracked, I want compensation]
    required: [order_code, damaged_blade]
    optional: [claim_amount]
entities:
  order_code: {type: pattern, pattern: 'KS\d{5}', description: Order code}
  knife_count: {type: integer, description: Number of knives}
  scissor_count: {type: integer, description: Pairs of scissors}
  ship_to:
    type: text
    description: Address for the pack and the return
    examples: [22 Baker Row, 515 Cedar Avenue, 7 Market Mews, 93 Union Road, Flat 4 Elgin House, 160 River Street, 2 Barn End, 38 Grange Park]
  damaged_blade:
    type: text
    description: The piece being complained about
    examples: [bread knife, cleaver, paring knife, fabric shears, santoku, carving knife, boning knife, pocket knife]
  posted_on: {type: date, prefer: past, description: Day the customer mailed the pack}
  need_back: {type: date, description: Day the customer needs them back}
  claim_amount: {type: money, description: Compensation asked for}
  repairs: {type: choice, many: true, description: Extra repair work, values: [chip removal, new tip, rust removal, handle oiling]}
