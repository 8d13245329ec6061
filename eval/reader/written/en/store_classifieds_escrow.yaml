name: store_classifieds_escrow
description: Buyer protection at a local classifieds app
language: en
intents:
  make_offer:
    description: Make an offer on a listing
    examples: [offer on this bike, I'd like to buy it, send an offer, will they take less]
    required: [listing, my_offer]
    optional: [seller, listed_price, handover, meet_place]
  report_seller:
    description: Report a seller
    examples: [seller didn't show, it's a fake, report this user, scam listing]
    required: [seller]
    optional: [listing, paid_date]
  release_funds:
    description: Release held money
    examples: ['item is fine, pay the seller', release the funds, confirm receipt, 'all good, complete it']
    required: [deal_id]
    optional: [seller, rating]
entities:
  listing:
    type: text
    description: Listed item
    examples: [road bike, oak desk, PS5 console, baby cot, leather sofa, drum kit, kayak, sewing machine]
  seller:
    type: text
    description: Seller's name
    examples: [Marta Gil, Big Al, Jordan Tse, Priscilla Owens, Hakan Yilmaz, Lou Ferrante, Bea Novak, Colin Drake]
  listed_price: {type: money, description: Seller's asking price}
  my_offer: {type: money, description: Buyer's offer}
  handover:
    type: choice
    description: How it changes hands
    values:
      meetup: [in person]
      shipping: []
      doorstep: []
  meet_place:
    type: text
    description: Meeting place
    examples: [Central Library, Westfield car park, Union Station, the police station lobby, Riverside Cafe, Town Hall steps, Shell garage, Elm
        Park gate]
  meet_day: {type: date, description: Day to meet}
  paid_date: {type: date, description: When the buyer paid, prefer: past}
  deal_id: {type: pattern, description: Deal id, pattern: 'D\d{7}'}
  rating: {type: integer, description: Stars given}
