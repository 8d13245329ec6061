name: store_luggage
description: Suitcase brand
language: en
intents:
  warranty_repair:
    description: Repair a damaged case
    examples: [wheel broke, handle is stuck, zip split, airline damaged my bag]
    required: [case_model]
    optional: [parts, damaged_on, travel_on]
  buy_case:
    description: Buy luggage
    examples: [I need a carry-on, buy a suitcase, order a duffel, new luggage]
    required: [case_model]
    optional: [monogram, shell_colour, travel_on]
  reroute:
    description: Redirect a shipment
    examples: [ship it somewhere else, I'm at a hotel, change the address, send to my office]
    required: [deliver_to]
    optional: [was_going_to, tracking]
entities:
  case_model:
    type: text
    description: Model
    examples: [Carry-On Plus, Weekender duffel, Trunk 90, Aluminium Cabin, Check-In Large, Kids Roller, garment bag, Daypack 20]
  parts:
    type: choice
    description: Broken parts
    values:
      wheel: []
      handle: []
      zip: [zipper]
      lock: []
    many: true
  damaged_on: {type: date, description: When the damage happened, prefer: past}
  travel_on: {type: date, description: Next trip}
  monogram:
    type: text
    description: Initials to print
    examples: [JRM, AKL, TS, MVB, DO, LCH, RP, EZW]
  shell_colour:
    type: choice
    description: Shell colour
    values:
      black: []
      silver: []
      coral: []
      navy: []
  deliver_to:
    type: text
    description: Where it should go
    examples: [Hotel Marlowe, 55 Water Street, Seaview Inn, 8 Acacia Avenue, 301 Howard St, Grand Plaza Hotel, 16 Bridge End, 740 Elm Court]
  was_going_to:
    type: text
    description: Where it was addressed
    examples: [22 Fern Road, 900 Lake Shore Dr, 5 Castle Mews, 61 Union Ave, 13 Poplar Grove, 480 Main St, 7 Quay Side, 39 Norfolk Place]
  tracking: {type: pattern, description: Tracking number, pattern: '1Z\d{8}'}
