name: store_guitar_shop
description: Musical instrument shop
language: en
intents:
  buy_instrument:
    description: Buy an instrument
    examples: [I want a guitar, order a keyboard, buy this bass, looking for a ukulele]
    required: [looking_for]
    optional: [handed, limit, gear]
  part_exchange:
    description: Trade an instrument in
    examples: [trade in my amp, part exchange, what would you give me, swap my old guitar]
    required: [trading]
    optional: [valuation, visit_day, looking_for]
  setup_service:
    description: Book a setup or restring
    examples: [needs a setup, restring please, fret buzz, action is too high]
    required: [visit_day]
    optional: [visit_time, since]
entities:
  looking_for:
    type: text
    description: Instrument to buy
    examples: [Player Telecaster, Yamaha P-45, concert ukulele, Jazz Bass, Taylor 114, Les Paul Studio, student violin, Roland TD-07]
  trading:
    type: text
    description: Instrument offered in trade
    examples: [Squier Strat, Epiphone Dot, Casio keyboard, Ibanez RG, Marshall combo, old banjo, Takamine acoustic, Pearl drum kit]
  handed:
    type: choice
    description: Orientation
    values:
      left-handed: [lefty]
      right-handed: []
  limit: {type: money, description: Spending limit}
  valuation: {type: money, description: Trade-in value agreed}
  gear:
    type: choice
    description: Accessories
    values:
      strap: []
      case: []
      tuner: []
      strings: []
    many: true
  visit_day: {type: date, description: Day of the visit}
  visit_time: {type: time, description: Time of the visit}
  since: {type: date, description: When the problem began, prefer: past}
  finance: {type: boolean, description: Pay in instalments}
