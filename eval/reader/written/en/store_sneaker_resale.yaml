name: store_sneaker_resale
description: Sneaker resale marketplace
language: en
intents:
  place_bid:
    description: Bid on a pair
    examples: [I want to bid, make an offer, buy these Jordans, put in a bid]
    required: [sneaker, bid]
    optional: [us_size, expires]
  list_pair:
    description: List a pair for sale
    examples: [sell my sneakers, list a pair, I have a pair to sell, set my ask]
    required: [sneaker, ask]
    optional: [us_size, condition, has_box]
  payout_status:
    description: Chase a seller payout
    examples: [where's my payout, not been paid, when do I get my money, payout missing]
    required: [sale_id]
    optional: [sold_on, payout_via]
entities:
  sneaker:
    type: text
    description: Shoe model
    examples: [Jordan 4 Bred, Dunk Low Panda, Yeezy 350, New Balance 550, Samba OG, Air Max 97, Gel-Kayano 14, Kobe 6 Grinch]
  us_size: {type: number, description: US size}
  bid: {type: money, description: Buyer's offer}
  ask: {type: money, description: Seller's asking price}
  condition:
    type: choice
    description: Condition
    values:
      deadstock: [brand new]
      lightly worn: []
      beat: []
  has_box: {type: boolean, description: Original box included}
  expires: {type: date, description: When the bid lapses}
  sold_on: {type: date, description: Date of sale, prefer: past}
  sale_id: {type: pattern, description: Sale id, pattern: 'S-\d{7}'}
  payout_via:
    type: choice
    description: Payout method
    values:
      bank: []
      paypal: []
      venmo: []
