name: warranty_swap
description: Warranty service for a laptop maker
language: en
intents:
  warranty_claim:
    description: Get a faulty device fixed
    examples: [my laptop is faulty, the screen flickers, claim on the warranty, it won't charge]
    required: [serial_no, faults]
    optional: [model, bought, retailer, dropped, resolution]
  repair_status:
    description: Ask about a repair
    examples: [where is my repair, is it fixed yet, status of my RMA, when do I get it back]
    required: [rma]
    optional: [sent_on]
entities:
  model:
    type: text
    description: Device model
    examples: [ZenBook 14, Aero 15, ProBook 450, Swift 3, XPS 13, Yoga Slim, Gram 17, Chromebook Flip, Blade 14, IdeaPad 5, Spectre x360, Surface
        Go]
  retailer:
    type: text
    description: Where it was bought
    examples: [Best Buy, Amazon, Currys, Costco, John Lewis, Staples, your website, Argos, Walmart, MediaMarkt, Officeworks, the campus store]
  serial_no: {type: pattern, description: Serial number, pattern: '[A-Z]{2}\d[A-Z]\d{5}'}
  rma: {type: pattern, description: Repair number, pattern: 'RMA\d{6}'}
  faults:
    type: choice
    description: What is faulty
    many: true
    values:
      screen: [display]
      battery: []
      keyboard: []
      hinge: []
      charging port: []
      fan: []
      speakers: []
  bought: {type: date, description: Purchase date, prefer: past}
  sent_on: {type: date, description: When it was posted to us, prefer: past}
  dropped: {type: boolean, description: Whether it was dropped or got wet}
  resolution:
    type: choice
    description: What they want
    values: [repair, replacement, refund]
