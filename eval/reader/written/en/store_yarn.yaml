name: store_yarn
description: Yarn and fabric shop
language: en
intents:
  order_yarn:
    description: Buy yarn
    examples: [I need wool, order yarn for a sweater, buy more skeins, get some sock yarn]
    required: [yarn, skeins]
    optional: [notions, wound]
  cut_fabric:
    description: Order fabric by length
    examples: [two metres of linen, cut some fabric, order cotton, fabric for a dress]
    required: [cloth, metres]
    optional: [notions]
  dye_lot:
    description: Fix a dye lot mismatch
    examples: [skeins don't match, different dye lot, need the same lot, colour is off]
    required: [lot_needed]
    optional: [lot_sent, yarn]
  return_unused:
    description: Return leftovers
    examples: [return extra skeins, didn't use them all, send back yarn, refund leftovers]
    required: [skeins_back]
    optional: [yarn, purchased]
entities:
  yarn:
    type: text
    description: Yarn
    examples: [Merino DK, alpaca lace, Shetland Aran, sock yarn, chunky cotton, silk mohair, Donegal Tweed, baby bamboo]
  cloth:
    type: text
    description: Fabric
    examples: [washed linen, needlecord, cotton lawn, boiled wool, viscose crepe, stretch denim, double gauze, gingham]
  skeins: {type: integer, description: Skeins to buy}
  skeins_back: {type: integer, description: Skeins to return}
  metres: {type: number, description: Metres of fabric}
  lot_needed: {type: integer, description: Dye lot they need}
  lot_sent: {type: integer, description: Dye lot they were sent}
  notions:
    type: choice
    description: Haberdashery
    values:
      needles: []
      thread: []
      buttons: []
      stitch markers: []
    many: true
  wound: {type: boolean, description: Wind into balls}
  purchased: {type: date, description: Purchase date, prefer: past}
