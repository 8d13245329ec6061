name: store_stationery_invites
description: Personalised stationery and invitations
language: en
intents:
  order_cards:
    description: Order invitations or cards
    examples: [order wedding invites, thank you cards, save the dates, print invitations]
    required: [design]
    optional: [day_invites, evening_invites, paper, finishes, needed_on]
  fix_typo:
    description: Correct wording
    examples: [there's a typo, wrong date on the proof, fix the venue, change the names]
    required: [order_ref]
    optional: [venue, event_on, event_at]
  reprint:
    description: Ask for a reprint
    examples: [cards are smudged, cut crooked, colours are off, reprint please]
    required: [order_ref]
    optional: [spoiled, design]
entities:
  design:
    type: text
    description: Design name
    examples: [Eucalyptus, Art Deco Gold, Wild Meadow, Simple Script, Midnight Stars, Pressed Flowers, Bold Type, Seaside Stripe]
  venue:
    type: text
    description: Venue printed on the card
    examples: [Hartwell Barn, St Luke's Church, The Glasshouse, Rosewood Manor, City Hall, Pier 17, Oakley Court, Villa Serena]
  day_invites: {type: integer, description: Invitations for the whole day}
  evening_invites: {type: integer, description: Invitations for the evening only}
  spoiled: {type: integer, description: Cards that are unusable}
  paper:
    type: choice
    description: Paper
    values:
      smooth: []
      linen: []
      recycled: []
      pearl: []
  finishes:
    type: choice
    description: Finishing
    values:
      foil: []
      envelopes: []
      wax seal: []
      ribbon: []
    many: true
  event_on: {type: date, description: Date of the event}
  event_at: {type: time, description: Time of the event}
  needed_on: {type: date, description: When the cards must arrive}
  order_ref: {type: pattern, description: Order reference, pattern: 'ST\d{6}'}
