name: store_auto_parts
description: Car parts retailer
language: en
intents:
  orderPart:
    description: Buy a part
    examples: [I need brake pads, order a part, do you sell filters for my car, buy an alternator]
    required: [partName, vehicle]
    optional: [qty, modelYear, addOns, collectOn]
  returnPart:
    description: Send a part back
    examples: [this part doesn't fit, return a part, wrong part, refund this]
    required: [invoiceNo]
    optional: [partName, boughtOn, installed, sideReceived]
  swapSide:
    description: Exchange for the opposite side
    examples: [you sent the wrong side, need the left one, swap for the right hand part, wrong handed mirror]
    required: [sideNeeded]
    optional: [sideReceived, partName, invoiceNo]
entities:
  partName:
    type: text
    description: Part concerned
    examples: [brake pads, wing mirror, alternator, cabin air filter, headlight assembly, lower control arm, spark plugs, wheel bearing]
  vehicle:
    type: text
    description: Make and model of the car
    examples: [Honda Civic, Ford F-150, Subaru Outback, VW Golf, Toyota Camry, Kia Sorento, Mazda 3, Jeep Wrangler]
  modelYear: {type: integer, description: Year of the car}
  qty: {type: integer, description: How many to order}
  sideReceived:
    type: choice
    description: Side that was supplied
    values:
      left: []
      right: []
  sideNeeded:
    type: choice
    description: Side the customer needs
    values:
      left: []
      right: []
  boughtOn: {type: date, description: Purchase date, prefer: past}
  collectOn: {type: date, description: Day of counter pickup}
  invoiceNo: {type: pattern, description: Invoice number, pattern: 'INV-\d{5}'}
  installed: {type: boolean, description: Whether the part has been fitted}
  addOns:
    type: choice
    description: Consumables added to the order
    values:
      grease: []
      gloves: []
      brake cleaner: []
      coolant: []
    many: true
