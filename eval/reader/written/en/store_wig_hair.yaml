name: store_wig_hair
description: Hair extensions and wigs shop
language: en
intents:
  colour_exchange:
    description: Exchange for another colour or length
    examples: [colour doesn't match, too short, swap the shade, exchange my extensions]
    required: []
    optional: [colourOwned, colourDesired, inchesOwned, inchesDesired, sealIntact]
  placeOrder:
    description: Buy hair
    examples: [order clip-ins, buy a wig, I want a ponytail, new extensions]
    required: [hairpiece]
    optional: [colourDesired, inchesDesired, careItems, neededFor]
  trackParcel:
    description: Track a parcel
    examples: [where's my hair, has it shipped, tracking, not arrived yet]
    required: [orderNumber]
    optional: [orderedOn, neededFor]
entities:
  hairpiece:
    type: text
    description: Product
    examples: [clip-in set, lace front wig, wrap ponytail, tape-ins, halo, bob wig, topper, curly bundles]
  colourOwned:
    type: text
    description: Colour they have
    examples: [Ash Blonde, Jet Black, Chestnut Brown, Copper Red, Dirty Blonde, Mocha, Silver Fox, Honey Balayage]
  colourDesired:
    type: text
    description: Colour they want
    examples: [Beige Blonde, Off Black, Chocolate, Auburn, Platinum, Caramel Swirl, Salt and Pepper, Strawberry Blonde]
  inchesOwned: {type: integer, description: Length they have}
  inchesDesired: {type: integer, description: Length they want}
  sealIntact: {type: boolean, description: Hygiene seal unbroken}
  careItems:
    type: choice
    description: Care products
    values:
      brush: []
      shampoo: []
      stand: []
      storage bag: []
    many: true
  orderedOn: {type: date, description: Order date, prefer: past}
  neededFor: {type: date, description: Date needed}
  orderNumber: {type: pattern, description: Order number, pattern: 'HX\d{6}'}
