name: store_curtains
description: Made-to-measure blinds and curtains
language: en
intents:
  order_blind:
    description: Order made to measure
    examples: [I need a blind, order curtains, quote for my window, buy shutters]
    required: [style, width, drop]
    optional: [fabric, lining, room]
  remake:
    description: Request a remake
    examples: [it doesn't fit, blind is too short, made the wrong size, needs remaking]
    required: [job_no]
    optional: [width, drop, fitted_on]
  samples:
    description: Ask for fabric samples
    examples: [send me swatches, free samples, can I see the fabric, sample please]
    required: [fabric]
    optional: [address]
  book_fitter:
    description: Book a fitter
    examples: [can someone fit it, book installation, measuring visit, send a fitter]
    required: [visit_on]
    optional: [address]
entities:
  style:
    type: choice
    description: Kind of covering
    values:
      roller: []
      roman: []
      venetian: []
      curtains: []
  width: {type: number, description: Width in cm}
  drop: {type: number, description: Drop in cm}
  fabric:
    type: text
    description: Fabric name
    examples: [Linen Oatmeal, Velvet Teal, Willow Bough, Ticking Stripe, Plain Chalk, Herringbone Slate, Meadow Print, Silk Ochre]
  lining:
    type: choice
    description: Lining
    values:
      blackout: []
      thermal: []
      unlined: []
  room:
    type: text
    description: Room it is for
    examples: [kitchen, main bedroom, nursery, home office, lounge, loft, downstairs bathroom, dining room]
  job_no: {type: pattern, description: Job number, pattern: 'JB\d{5}'}
  fitted_on: {type: date, description: When it was put up, prefer: past}
  visit_on: {type: date, description: Fitter's visit}
  address:
    type: text
    description: Customer's address
    examples: [14 Sycamore Road, 2 Wharf Cottages, 98 Belmont Ave, 'Flat 6, Regent House', 31 Kestrel Way, 7 Priory Gardens, 450 Hill Street,
      23 Albion Place]
