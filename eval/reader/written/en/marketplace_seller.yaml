name: marketplace_seller
description: Help for sellers on an online marketplace
language: en
intents:
  list_item:
    description: Put something up for sale
    examples: [I want to sell something, make a listing, post an ad, list my old bike]
    required: [title, asking]
    optional: [condition, lowest, offers_ok, shipping, ends]
  buyer_issue:
    description: Resolve a problem with a buyer
    examples: [the buyer hasn't paid, they want a refund, I got unfair feedback, buyer says it's broken]
    required: [sale_id]
    optional: [buyer, partial, sold_on]
entities:
  title:
    type: text
    description: What is being sold
    examples: [road bike, PS4 bundle, oak desk, Canon 50mm lens, pram, leather jacket, drum kit, Lego Millennium Falcon, sewing machine, kayak,
      air fryer, stamp collection]
  asking: {type: money, description: Asking price}
  lowest: {type: money, description: Lowest offer to accept}
  condition:
    type: choice
    description: Condition
    values:
      new: [sealed]
      like new: []
      used: [good]
      for parts: [broken]
  offers_ok: {type: boolean, description: Whether offers are allowed}
  shipping:
    type: choice
    description: Ways to deliver
    many: true
    values:
      collection: [pickup]
      courier: []
      post: []
      international: []
  ends: {type: date, description: When the listing ends}
  sale_id: {type: pattern, description: Sale number, pattern: '\d{2}-\d{5}-\d{5}'}
  buyer:
    type: text
    description: The buyer's username
    examples: [bargainbob, vintage_vee, k.lam88, thriftqueen, mr_fixit, jojo2009, retro-rick, sunnydeals, petra_h, collector71, nightowl_nz, abe.sells]
  partial: {type: money, description: Partial refund offered}
  sold_on: {type: date, description: Day of the sale, prefer: past}
