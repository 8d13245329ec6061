name: store_white_goods
description: Large appliance retailer
language: en
intents:
  buyAppliance:
    description: Buy an appliance
    examples: [I need a new fridge, order a washer, buy a dishwasher, our dryer died and we need one]
    required: [newAppliance]
    optional: [widthCm, addedServices, deliveryDate]
  moveDelivery:
    description: Rebook delivery
    examples: [change my delivery, can't be home that day, different slot, rebook]
    required: [salesRef, deliveryDate]
    optional: [timeWindow, floor]
  reportDamage:
    description: Report damage on delivery
    examples: [it's dented, door is scratched, delivered damaged, they scraped it]
    required: [salesRef]
    optional: [newAppliance, deliveredDate, goodwill]
entities:
  newAppliance:
    type: text
    description: Appliance being bought
    examples: [French door fridge, heat pump dryer, slimline dishwasher, induction range, chest freezer, front load washer, wine cooler, built-in
        oven]
  oldAppliance:
    type: text
    description: Appliance to be taken away
    examples: [top loader, gas cooker, fridge freezer, tumble dryer, bar fridge, twin tub, electric stove, upright freezer]
  widthCm: {type: integer, description: Width of the gap in cm}
  floor: {type: integer, description: Floor to deliver to}
  addedServices:
    type: choice
    description: Services
    values:
      install: []
      unpack: []
      door reversal: []
      recycle: []
    many: true
  deliveryDate: {type: date, description: Coming delivery}
  deliveredDate: {type: date, description: Past delivery, prefer: past}
  timeWindow:
    type: choice
    description: Delivery window
    values:
      morning: []
      afternoon: []
      evening: []
  salesRef: {type: pattern, description: Sales reference, pattern: 'WG\d{6}'}
  goodwill: {type: money, description: Compensation agreed}
