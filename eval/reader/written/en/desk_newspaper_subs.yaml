name: desk_newspaper_subs
description: Newspaper subscriptions
language: en
intents:
  pause_delivery:
    description: Hold the paper while away
    examples: [pause my paper, holiday stop, we're going away, suspend delivery]
    required: [hold_from]
    optional: [resume_on, donate_copies]
  missed_paper:
    description: Report a missed delivery
    examples: [paper didn't come, no newspaper today, missed delivery, my paper was soaked]
    required: [missed_on]
    optional: [remedy]
  change_package:
    description: Change subscription
    examples: [go digital only, change my subscription, weekend papers only, upgrade to daily]
    required: [package_new]
    optional: [package_old]
  change_address:
    description: Move delivery address
    examples: [I'm moving house, new address, deliver somewhere else, update my address]
    required: [new_address]
    optional: [old_address]
entities:
  hold_from: {type: date, description: First day without a paper}
  resume_on: {type: date, description: Day deliveries start again}
  missed_on: {type: date, description: Day the paper did not arrive, prefer: past}
  donate_copies: {type: boolean, description: Give held copies to schools}
  remedy:
    type: choice
    description: How to make up for it
    values: [credit, redeliver]
  package_old:
    type: choice
    description: Package held
    values: [daily, weekend, digital]
  package_new:
    type: choice
    description: Package wanted
    values: [daily, weekend, digital]
  old_address:
    type: text
    description: Address being left
    examples: [12 Quarry Hill, 408 W 9th Street, 2 Abbey Mews, 77 Lake Shore Road, 'Flat 1, Dover Court', 31 Fern Way, 650 Maple Blvd, 9 Chapel
        Row]
  new_address:
    type: text
    description: Address moving to
    examples: ['5 Orchard Rise, Truro', 1420 Elm Ct, 88 Harbour View, 'Apt 12C, 300 Grand St', 16 Windmill Lane, 'The Barn, Otley', 23 Kingsway,
      701 Sunset Drive]
