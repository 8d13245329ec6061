name: desk_contents_claim
description: Home contents insurance
language: en
intents:
  new_claim:
    description: Claim for damaged or stolen belongings
    examples: [make a claim, my TV was damaged, we were burgled, water ruined my things]
    required: [item, peril]
    optional: [purchased, happened, price_paid, settlement]
  book_assessor:
    description: Arrange an assessor's visit
    examples: [send an assessor, book the loss adjuster, when can someone inspect, move the inspection]
    required: [inspection]
    optional: [contact_phone]
  add_valuable:
    description: List a valuable on the policy
    examples: [insure my ring, add an item, specify my bike, cover a new laptop]
    required: [item]
    optional: [price_paid, away_cover]
entities:
  item:
    type: text
    description: The belonging
    examples: [Samsung 55 inch TV, oak dining table, engagement ring, Trek road bike, MacBook Air, Persian rug, Yamaha keyboard, leather sofa]
  peril:
    type: choice
    description: Cause of the loss
    values: [water, fire, theft, accident]
  purchased: {type: date, description: When the item was bought, prefer: past}
  happened: {type: date, description: When the loss occurred, prefer: past}
  inspection: {type: date, description: Assessor's visit}
  price_paid: {type: money, description: Original cost}
  repair_cost: {type: money, description: Quoted cost to mend it}
  settlement:
    type: choice
    description: How the customer wants it settled
    values: [cash, repair, replace]
  away_cover: {type: boolean, description: Covered outside the home}
  contact_phone: {type: phone, description: Number for the assessor}
