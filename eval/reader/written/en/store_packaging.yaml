name: store_packaging
description: Packaging supplies for small businesses
language: en
intents:
  order_boxes:
    description: Order packaging
    examples: [need mailer boxes, order bubble wrap, buy tape, more poly bags]
    required: [product, units]
    optional: [print_colours, business, dispatch_by]
  wrong_dimensions:
    description: Report the wrong size
    examples: [boxes are the wrong size, too small, not the dimensions I ordered, don't fit my product]
    required: [po]
    optional: [depth_ordered, depth_received, product]
  sample_request:
    description: Request samples
    examples: [send a sample, can I test one, sample pack, try before I order]
    required: [product]
    optional: [business, deliver_address]
entities:
  product:
    type: text
    description: Product
    examples: [mailer boxes, padded bags, kraft tape, tissue paper, wine shippers, poly mailers, postal tubes, pizza boxes]
  units: {type: integer, description: Quantity}
  print_colours: {type: integer, description: Number of print colours}
  depth_ordered: {type: number, description: Depth ordered in cm}
  depth_received: {type: number, description: Depth received in cm}
  business:
    type: text
    description: Business name
    examples: [Honey and Hive, Stitch Studio, Rocket Prints, Salt Soap Co, Vine Cellars, Little Fox Toys, Nomad Coffee, Petal Post]
  deliver_address:
    type: text
    description: Delivery address
    examples: ['Unit 2, Mill Works', 55 Foundry St, 8 Station Arches, 1900 Depot Road, 14 Maker's Yard, 31 Union Lane, 700 Harbor Way, 6 Old Dairy]
  dispatch_by: {type: date, description: Date needed}
  received_date: {type: date, description: Date received, prefer: past}
  recycled: {type: boolean, description: Must be recycled material}
  po: {type: pattern, description: Order number, pattern: 'PK\d{6}'}
