name: store_camera_store
description: Photo equipment dealer
language: en
intents:
  buy_lens:
    description: Buy gear
    examples: [I want a lens, order a camera body, buy a flash, get a tripod]
    required: [gear]
    optional: [mount_needed, new_or_used, top_price]
  mount_exchange:
    description: Exchange for another mount
    examples: [wrong mount, doesn't fit my camera, need the Sony version, swap mount]
    required: [mount_needed]
    optional: [mount_sent, gear, sales_order]
  film_lab:
    description: Order film developing
    examples: [develop my film, process and scan, rolls to drop off, film lab order]
    required: [colour_rolls]
    optional: [bw_rolls, outputs, back_by]
entities:
  gear:
    type: text
    description: Equipment
    examples: [50mm prime, 70-200 zoom, macro lens, speedlight, carbon tripod, wide angle zoom, mirrorless body, teleconverter]
  mount_sent:
    type: choice
    description: Mount that was shipped
    values:
      Canon: []
      Nikon: []
      Sony: []
      Fuji: []
  mount_needed:
    type: choice
    description: Mount the customer uses
    values:
      Canon: []
      Nikon: []
      Sony: []
      Fuji: []
  new_or_used:
    type: choice
    description: New or used
    values:
      new: []
      used: [second hand]
  top_price: {type: money, description: Maximum price}
  colour_rolls: {type: integer, description: Rolls of colour film}
  bw_rolls: {type: integer, description: Rolls of black and white film}
  outputs:
    type: choice
    description: What the lab returns
    values:
      scans: []
      prints: []
      negatives: []
      contact sheet: []
    many: true
  back_by: {type: date, description: Date needed}
  got_on: {type: date, description: When the parcel arrived, prefer: past}
  sales_order: {type: pattern, description: Sales order, pattern: 'SO\d{6}'}
