name: store_auction_house
description: Online auction buyer services
language: en
intents:
  leave_bid:
    description: Leave an absentee bid
    examples: [place a bid, bid on a lot, absentee bid, raise my maximum]
    required: [lot, max_bid]
    optional: [paddle, sale_day]
  arrange_shipping:
    description: Ship a won lot
    examples: [ship my lot, arrange delivery, I won and need it sent, collect my purchase]
    required: [lot]
    optional: [destination, insured, collect_day]
  condition_dispute:
    description: Dispute a lot's description
    examples: [not as catalogued, damage wasn't mentioned, it's a reproduction, misdescribed]
    required: [lot]
    optional: [object, hammer, won_on]
entities:
  lot: {type: integer, description: Lot number}
  paddle: {type: integer, description: Bidder's paddle number}
  object:
    type: text
    description: The item
    examples: [Georgian writing desk, bronze hare, Persian runner, silver teapot, oil landscape, Art Deco lamp, carriage clock, Meissen figurine]
  max_bid: {type: money, description: Highest bid to place}
  hammer: {type: money, description: Price it sold for}
  won_on: {type: date, description: Date of the sale they won, prefer: past}
  sale_day: {type: date, description: Date of the coming sale}
  collect_day: {type: date, description: Collection day}
  destination:
    type: text
    description: Town to ship to
    examples: [Edinburgh, San Diego, Lyon, Bath, Toronto, Cork, Santa Fe, Melbourne]
  insured: {type: boolean, description: Insure in transit}
