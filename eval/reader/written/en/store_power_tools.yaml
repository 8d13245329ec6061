name: store_power_tools
description: Power tool maker's service line
language: en
intents:
  register_tool:
    description: Register a tool for warranty
    examples: [register my drill, activate warranty, add a tool, product registration]
    required: [serial]
    optional: [tool, date_of_purchase, dealer, owner]
  repair:
    description: Book a repair
    examples: [my saw stopped, needs repair, motor is smoking, tool is dead]
    required: [tool]
    optional: [failed_on, send_in_date, loaner]
  buy_battery:
    description: Buy batteries
    examples: [need a spare battery, order batteries, buy a bigger pack, replacement battery]
    required: [volts]
    optional: [amp_hours, count]
entities:
  tool:
    type: text
    description: The tool
    examples: [hammer drill, circular saw, impact driver, angle grinder, orbital sander, hedge trimmer, nail gun, mitre saw]
  serial: {type: pattern, description: Serial number, pattern: '[A-Z]{2}\d{7}'}
  dealer:
    type: text
    description: Where it was bought
    examples: [Tool Depot, Hansen Hardware, BuildRight, Ace Supply, FixIt Barn, Trade Counter, Murphy's, ProTools Online]
  owner:
    type: text
    description: Owner's name
    examples: [Luis Carrasco, Dana Whitfield, Oleg Petrenko, Shauna Briggs, Tariq Mahmood, Bill Ostrander, Keiko Mori, Femi Adebayo]
  date_of_purchase: {type: date, description: Purchase date, prefer: past}
  failed_on: {type: date, description: When it failed, prefer: past}
  send_in_date: {type: date, description: When it will be sent in}
  volts: {type: integer, description: Battery voltage}
  amp_hours: {type: number, description: Battery capacity in Ah}
  count: {type: integer, description: Batteries to buy}
  loaner: {type: boolean, description: Wants a loan tool}
