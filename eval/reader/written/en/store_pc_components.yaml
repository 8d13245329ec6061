name: store_pc_components
description: Computer parts store
language: en
intents:
  rma:
    description: Return a faulty part
    examples: [GPU is dead, start an RMA, drive failed, board won't post]
    required: [component]
    optional: [invoice, invoice_date, advance_swap]
  order_component:
    description: Buy a part
    examples: [I want more RAM, order an SSD, buy a graphics card, need a power supply]
    required: [component]
    optional: [units, price_ceiling, courier]
  wrong_capacity:
    description: Fix a wrong-capacity shipment
    examples: [sent the wrong size drive, got less memory than I paid for, capacity is wrong, wrong kit]
    required: [gb_ordered, gb_shipped]
    optional: [component, invoice]
entities:
  component:
    type: text
    description: Part
    examples: [RTX 4070, NVMe drive, DDR5 kit, B650 motherboard, 750W power supply, Ryzen 7 7700, AIO cooler, microSD card]
  gb_ordered: {type: integer, description: 'Capacity paid for, in GB'}
  gb_shipped: {type: integer, description: 'Capacity that arrived, in GB'}
  units: {type: integer, description: Units to buy}
  price_ceiling: {type: money, description: Maximum price per unit}
  invoice: {type: pattern, description: Invoice number, pattern: 'PC-\d{6}'}
  invoice_date: {type: date, description: Date on the invoice, prefer: past}
  deadline: {type: date, description: When the part is needed}
  advance_swap: {type: boolean, description: Send the replacement before the return arrives}
  courier:
    type: choice
    description: Carrier
    values:
      UPS: []
      FedEx: []
      DHL: []
      post: []
