name: desk_watch_repair
description: Watch and jewellery workshop
language: en
intents:
  watch_service:
    description: Book a watch repair
    examples: [my watch stopped, service my watch, new battery, replace the glass]
    required: [piece, jobs]
    optional: [last_service, bring_in, ready_for, spend_limit]
  resize_ring:
    description: Resize a ring
    examples: [ring is too tight, resize my ring, make it smaller, ring sizing]
    required: [size_after]
    optional: [size_before, metal, piece]
  valuation:
    description: Get a valuation
    examples: [value my necklace, insurance valuation, what's it worth, appraise a watch]
    required: [piece]
    optional: [bring_in, insured_post]
  engrave:
    description: Engrave something
    examples: [engrave a ring, add an inscription, engraving on the back, personalise it]
    required: [inscription]
    optional: [piece]
entities:
  piece:
    type: text
    description: The item
    examples: [Omega Seamaster, sapphire ring, Seiko 5, pearl necklace, pocket watch, wedding band, Cartier Tank, charm bracelet]
  jobs:
    type: choice
    description: Work wanted
    many: true
    values: [battery, glass, strap, overhaul, polish]
  last_service: {type: date, description: Previous service, prefer: past}
  bring_in: {type: date, description: Drop-off day}
  ready_for: {type: date, description: Day it must be ready}
  size_before: {type: number, description: Ring size now}
  size_after: {type: number, description: Ring size wanted}
  metal:
    type: choice
    description: Metal
    values: [gold, silver, platinum]
  inscription:
    type: text
    description: Words to engrave
    examples: [Always yours, Love Mum, Forever and a day, To Dad with thanks, Carpe diem, My North Star, Well done Sam, Ever after]
  spend_limit: {type: money, description: Most to spend without asking}
  insured_post: {type: boolean, description: Return by insured post instead of collection}
