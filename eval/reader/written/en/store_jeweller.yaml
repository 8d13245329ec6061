name: store_jeweller
description: Jewellery shop aftercare and sales
language: en
intents:
  resizeRing:
    description: Have a ring resized
    examples: [my ring is too big, resize please, make it smaller, ring won't fit]
    required: [sizeNow, sizeTarget]
    optional: [piece, dropDate]
  buyPiece:
    description: Purchase jewellery
    examples: [I'd like to buy a necklace, shopping for a ring, order earrings, need a gift]
    required: [piece]
    optional: [metal, engraving, maxSpend, giftBox]
  returnPiece:
    description: Return a purchase
    examples: [return this bracelet, she didn't like it, I want a refund, take it back]
    required: [receiptNo]
    optional: [piece, purchasedOn, pricePaid]
entities:
  piece:
    type: text
    description: Item of jewellery
    examples: [solitaire ring, tennis bracelet, pearl studs, signet ring, heart locket, eternity band, hoop earrings, sapphire pendant]
  sizeNow: {type: number, description: Ring size as it is}
  sizeTarget: {type: number, description: Ring size after resizing}
  metal:
    type: choice
    description: Metal
    values:
      yellow gold: []
      rose gold: []
      silver: [sterling]
      platinum: []
  engraving:
    type: text
    description: Words to engrave
    examples: [Always yours, J and M, 'Love, Dad', Forever and ever, Mi vida, To the moon, Brave girl, Semper]
  maxSpend: {type: money, description: Upper budget}
  pricePaid: {type: money, description: What they paid}
  purchasedOn: {type: date, description: Date of purchase, prefer: past}
  dropDate: {type: date, description: When they will bring it in}
  receiptNo: {type: pattern, description: Receipt number, pattern: 'J\d{7}'}
  giftBox: {type: boolean, description: Gift box wanted}
