name: store_lingerie
description: Underwear and sleepwear brand
language: en
intents:
  fit_exchange:
    description: Exchange for a better fit
    examples: [band is too tight, cups gape, swap the size, doesn't fit]
    required: []
    optional: [style, band_have, band_need, cup_have, cup_need]
  shop_order:
    description: Buy items
    examples: [order pyjamas, buy a bra, get a multipack, I'd like the robe]
    required: [style]
    optional: [shade, qty, discreet]
  membership:
    description: Manage the VIP membership
    examples: [cancel VIP, skip this month, why was I charged, stop my membership]
    required: [member_email]
    optional: [fee_charged, charged_on]
entities:
  style:
    type: text
    description: Product
    examples: [plunge bra, silk pyjamas, sports bra, waffle robe, cotton briefs, nursing bra, lace bralette, thermal leggings]
  band_have: {type: integer, description: Band size owned}
  band_need: {type: integer, description: Band size needed}
  cup_have:
    type: choice
    description: Cup size owned
    values:
      B: []
      C: []
      D: []
      DD: []
      E: []
  cup_need:
    type: choice
    description: Cup size needed
    values:
      B: []
      C: []
      D: []
      DD: []
      E: []
  shade:
    type: choice
    description: Colour
    values:
      black: []
      white: []
      beige: [nude]
      berry: []
  qty: {type: integer, description: Quantity}
  discreet: {type: boolean, description: Plain packaging}
  member_email: {type: email, description: Membership email}
  fee_charged: {type: money, description: Membership charge}
  charged_on: {type: date, description: Date of the charge, prefer: past}
