name: desk_laptop_fleet
description: Company hardware desk
language: en
intents:
  refresh:
    description: Replace a work computer
    examples: [new laptop please, my laptop is due a refresh, replace my machine, upgrade my computer]
    required: [model_requested]
    optional: [model_issued, issued_on, ram_gb, os]
  accessories:
    description: Order accessories
    examples: [need a monitor, order a headset, keyboard and mouse, get a dock]
    required: [gear]
    optional: [ship_home]
  loaner:
    description: Borrow a device
    examples: [borrow a laptop, need a loaner, forgot my laptop, temporary machine]
    required: [borrow_from]
    optional: [borrow_until, os]
entities:
  model_issued:
    type: text
    description: Machine the employee has
    examples: [ThinkPad T480, Dell Latitude 5400, 2019 MacBook Pro, HP EliteBook 840, Surface Pro 6, ThinkPad X260, Dell XPS 13, Mac mini]
  model_requested:
    type: text
    description: Machine they want
    examples: [MacBook Air M3, ThinkPad X1 Carbon, Dell Precision 5690, Surface Laptop 7, HP ZBook, Framework 13, MacBook Pro 14, Latitude 7450]
  issued_on: {type: date, description: When the present machine was issued, prefer: past}
  ram_gb: {type: integer, description: Memory wanted in GB}
  os:
    type: choice
    description: Operating system wanted
    values: [windows, macos, linux]
  gear:
    type: choice
    description: Accessories
    many: true
    values: [monitor, dock, headset, keyboard, mouse]
  ship_home: {type: boolean, description: Send to the home address}
  borrow_from: {type: date, description: Loan start}
  borrow_until: {type: date, description: Loan end}
  asset_tag: {type: pattern, description: Asset sticker, pattern: 'IT\d{5}'}
