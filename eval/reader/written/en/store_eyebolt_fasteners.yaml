name: store_eyebolt_fasteners
description: Industrial fasteners distributor
language: en
intents:
  rfq:
    description: Request a quote
    examples: [quote me on bolts, price for 5000 screws, RFQ, need pricing on washers]
    required: [part, order_qty]
    optional: [material, length_mm, target_price, need_date]
  expedite:
    description: Speed up an open order
    examples: [expedite my PO, need it sooner, pull in the date, line is down]
    required: [po_number]
    optional: [promised_date, need_date]
  nonconformance:
    description: Report out-of-spec parts
    examples: [parts are out of spec, threads are bad, failed inspection, wrong material]
    required: [part]
    optional: [reject_qty, po_number, material_received]
entities:
  part:
    type: text
    description: Part description
    examples: [hex bolts, nyloc nuts, socket cap screws, flat washers, blind rivets, threaded rod, dowel pins, carriage bolts]
  order_qty: {type: integer, description: Quantity to quote}
  reject_qty: {type: integer, description: Quantity rejected}
  length_mm: {type: integer, description: Length in mm}
  material:
    type: choice
    description: Material specified
    values:
      stainless: []
      zinc plated: []
      brass: []
      titanium: []
  material_received:
    type: choice
    description: Material supplied
    values:
      stainless: []
      zinc plated: []
      brass: []
      titanium: []
  target_price: {type: money, description: Target total price}
  promised_date: {type: date, description: Date we promised}
  need_date: {type: date, description: Date the customer needs}
  po_number: {type: pattern, description: Customer PO, pattern: '45\d{6}'}
  docs:
    type: choice
    description: Documents to include
    values:
      mill cert: []
      RoHS: []
      test report: []
    many: true
