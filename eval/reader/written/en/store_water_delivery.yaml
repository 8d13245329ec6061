name: store_water_delivery
description: Bottled water and cooler service
language: en
intents:
  schedule_drop:
    description: Order water
    examples: [need more water, schedule a delivery, send bottles, we're out]
    required: [full_bottles]
    optional: [empties, drop_date, location, supplies]
  cooler_fault:
    description: Report a faulty cooler
    examples: [cooler is leaking, not cold, dispenser broken, no hot water]
    required: [cooler]
    optional: [began, location]
  relocate:
    description: Move the service
    examples: [we're moving offices, new address, transfer service, relocate the cooler]
    required: [moving_to]
    optional: [location, move_date]
entities:
  full_bottles: {type: integer, description: Full bottles to deliver}
  empties: {type: integer, description: Empty bottles to collect}
  drop_date: {type: date, description: Delivery day}
  move_date: {type: date, description: Day of the move}
  began: {type: date, description: When the fault started, prefer: past}
  location:
    type: text
    description: Present service address
    examples: [400 Commerce Way, 12 Mercer St, 7 Abbey Park, 88 Dockside, 1550 Route 9, 3 Temple Court, 26 Granby Road, 910 Alder Ave]
  moving_to:
    type: text
    description: New service address
    examples: [75 Innovation Drive, 2 Canal Wharf, 640 Fifth Street, 18 Beacon Hill, 5 Foundry Square, 233 Bayview Blvd, 41 Exchange St, 9 Orchard
        Plaza]
  cooler:
    type: choice
    description: Cooler type
    values:
      countertop: []
      floor standing: []
      bottom load: []
  supplies:
    type: choice
    description: Extras
    values:
      cups: []
      coffee pods: []
      tea: []
      sanitiser: []
    many: true
  customer_no: {type: pattern, description: Customer number, pattern: '\d{7}'}
