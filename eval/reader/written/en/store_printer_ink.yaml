name: store_printer_ink
description: Ink and toner supplier
language: en
intents:
  buyInk:
    description: Order cartridges
    examples: [I need ink, order toner, buy cartridges, out of black ink]
    required: [printerModel]
    optional: [colours, packs, shipAddr]
  faultyCartridge:
    description: Report a cartridge that fails
    examples: [cartridge not recognised, ink is leaking, streaky prints, toner is faulty]
    required: [orderId]
    optional: [printerModel, installedOn]
  changePlan:
    description: Change the monthly page plan
    examples: [upgrade my plan, fewer pages, change ink subscription, lower my plan]
    required: [newPages]
    optional: [currentPages, startDate]
entities:
  printerModel:
    type: text
    description: Printer
    examples: [DeskJet 2720, EcoTank 2850, Pixma TS3350, Brother HL-2350, OfficeJet Pro 9010, Envy 6055, WorkForce 7840, LaserJet M110]
  colours:
    type: choice
    description: Cartridge colours
    values:
      black: []
      cyan: []
      magenta: []
      yellow: []
    many: true
  packs: {type: integer, description: Number of packs}
  currentPages: {type: integer, description: Monthly pages on the present plan}
  newPages: {type: integer, description: Monthly pages on the desired plan}
  installedOn: {type: date, description: When the cartridge was put in, prefer: past}
  startDate: {type: date, description: When the new plan begins}
  orderId: {type: pattern, description: Order id, pattern: 'INK\d{5}'}
  shipAddr:
    type: text
    description: Shipping address
    examples: [12 Cobden St, 'Suite 400, 88 Pearl Street', 5 Larch Walk, 2901 Sunset Rd, 44 Abbey Mews, 160 Front St, 73 Hawthorn Crescent, 8
        Weir Lane]
  highYield: {type: boolean, description: Wants XL cartridges}
