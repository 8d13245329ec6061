name: store_mattress
description: Bed-in-a-box company
language: en
intents:
  purchase:
    description: Buy a mattress
    examples: [I want a new mattress, order a queen, buy the hybrid, shopping for a bed]
    required: [model, size]
    optional: [requested_firmness, accessories, deliver_on, ship_to]
  comfort_exchange:
    description: Swap firmness during the trial
    examples: [it's too hard, swap for a softer one, comfort exchange, too soft for my back]
    required: [requested_firmness]
    optional: [existing_firmness, received_on, model]
  reschedule:
    description: Change delivery day or place
    examples: [move my delivery, change the address, different day please, I won't be home]
    required: [deliver_on]
    optional: [ship_to, order_ref]
entities:
  model:
    type: text
    description: Mattress model
    examples: [Cloud Hybrid, Original Foam, Ortho Plus, Nimbus 12, Latex Natural, DreamCoil, Breeze Gel, Essential]
  size:
    type: choice
    description: Mattress size
    values:
      twin: []
      full: []
      queen: []
      king: []
  existing_firmness:
    type: choice
    description: Firmness of the mattress they have
    values:
      soft: [plush]
      medium: []
      firm: []
  requested_firmness:
    type: choice
    description: Firmness they want
    values:
      soft: [plush]
      medium: []
      firm: []
  received_on: {type: date, description: When the mattress arrived, prefer: past}
  deliver_on: {type: date, description: Upcoming delivery day}
  ship_to:
    type: text
    description: Delivery address
    examples: [18 Alder Court, 2200 W Pine St Apt 4, '7 Rue Street, Dayton', 940 Lakeview Drive, 55 Mill Lane, '310 Grand Ave, Oakland', 12B Fulton
        Place, 6 Heron Way]
  accessories:
    type: choice
    description: Bedding added
    values:
      pillows: []
      protector: []
      sheets: []
      topper: []
    many: true
  haul_away: {type: boolean, description: Take the old mattress away}
  order_ref: {type: pattern, description: Order reference, pattern: 'M-\d{5}'}
