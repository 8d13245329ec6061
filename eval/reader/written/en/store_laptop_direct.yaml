name: store_laptop_direct
description: Laptop maker's direct shop
language: en
intents:
  configure:
    description: Order a laptop
    examples: [I want to buy a laptop, configure a notebook, order one with more memory, new work laptop]
    required: [laptop]
    optional: [ram_gb, disk_gb, software]
  return_laptop:
    description: Return a laptop
    examples: [send it back, return within 14 days, not happy with it, refund my laptop]
    required: [web_order]
    optional: [laptop, arrived_on, courier_day, wiped]
  track_laptop:
    description: Track an order
    examples: [has it shipped, where's my laptop, build status, delivery estimate]
    required: [web_order]
    optional: [buyer_name]
entities:
  laptop:
    type: text
    description: Model
    examples: [Aero 14, ProBook Flex, Slate 13, Titan 17, Studio 16, Nomad Air, Scholar 11, Edge Carbon]
  ram_gb: {type: integer, description: Memory in GB}
  disk_gb: {type: integer, description: Storage in GB}
  software:
    type: choice
    description: Preinstalled software
    values:
      office: []
      antivirus: []
      photo editor: []
      backup: []
    many: true
  arrived_on: {type: date, description: When it was delivered, prefer: past}
  courier_day: {type: date, description: When the courier should collect}
  wiped: {type: boolean, description: Whether their data has been erased}
  web_order: {type: pattern, description: Web order number, pattern: 'W\d{8}'}
  buyer_name:
    type: text
    description: Buyer
    examples: [Amelia Stroud, Karim Benali, Jin Park, Odette Laurent, Wes Hollander, Nkechi Uba, Ivan Horvat, Dalia Mansour]
  keyboard:
    type: choice
    description: Keyboard layout
    values:
      US: []
      UK: []
      French: []
      German: []
