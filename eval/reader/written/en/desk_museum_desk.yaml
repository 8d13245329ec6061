name: desk_museum_desk
description: Museum tickets and membership
language: en
intents:
  tickets:
    description: Book entry
    examples: [book tickets, see the exhibition, timed entry, visit on Sunday]
    required: [exhibition, day]
    optional: [entry, grownups, kids, guides]
  upgrade_membership:
    description: Change membership
    examples: [upgrade my membership, add a guest to my card, go to family membership, change my level]
    required: [level_to]
    optional: [level_from, gift_aid]
  refund_visit:
    description: Ask for a refund
    examples: [refund my tickets, gallery was closed, couldn't get in, money back]
    required: [visited]
    optional: [ticket_cost]
entities:
  exhibition:
    type: text
    description: Exhibition
    examples: [Ancient Egypt, Monet in London, Dinosaurs Alive, Silk Roads, Space Race, Tudor Portraits, Deep Ocean, Bauhaus]
  day: {type: date, description: Visit day}
  visited: {type: date, description: Day of a past visit, prefer: past}
  entry: {type: time, description: Entry slot}
  grownups: {type: integer, description: Adult tickets}
  kids: {type: integer, description: Child tickets}
  guides:
    type: choice
    description: Extras
    many: true
    values: [audio guide, catalogue, tour, activity pack]
  level_from:
    type: choice
    description: Membership held
    values: [individual, joint, family]
  level_to:
    type: choice
    description: Membership wanted
    values: [individual, joint, family]
  gift_aid: {type: boolean, description: We may reclaim tax on the payment}
  ticket_cost: {type: money, description: Amount paid}
