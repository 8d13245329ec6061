name: desk_windscreen
description: Mobile windscreen repair
language: en
intents:
  book_glass:
    description: Book a glass repair
    examples: [chip in my windscreen, cracked windshield, replace my side window, glass repair]
    required: [car, pane]
    optional: [damaged_on, fix_on, work_address, chips, via_insurer]
  warranty:
    description: Report a problem with our work
    examples: [new screen leaks, wind noise since fitting, repair has cracked, not fitted right]
    required: [fitted_on]
    optional: [fix_on]
  invoice:
    description: Question a charge
    examples: [why was I charged, excess was wrong, invoice query, refund the difference]
    required: [paid]
    optional: [excess]
entities:
  car:
    type: text
    description: Vehicle
    examples: [Ford Kuga, Toyota Corolla, Audi Q3, Ram 1500, Citroen C3, Kia Sportage, VW Transporter, Mini Clubman]
  pane:
    type: choice
    description: Which glass
    values: [front, rear, side]
  chips: {type: integer, description: Number of chips}
  damaged_on: {type: date, description: When it was damaged, prefer: past}
  fitted_on: {type: date, description: When we did the work, prefer: past}
  fix_on: {type: date, description: Visit day}
  work_address:
    type: text
    description: Where the car will be
    examples: [5 Foundry Road, 'Unit 2, Bell Park', 88 Cedar St, the Asda car park, 19 Glen View, County Hall, 301 Pine Rd, 7 Mews Lane]
  via_insurer: {type: boolean, description: Claiming on insurance}
  paid: {type: money, description: Amount charged}
  excess: {type: money, description: Policy excess}
