name: desk_number_port
description: Moving a mobile number between networks
language: en
intents:
  port_in:
    description: Bring a number over
    examples: [keep my old number, transfer my number, I have a PAC code, port my number]
    required: [number_to_keep, pac]
    optional: [temporary_number, old_network, switch_day]
  replace_sim:
    description: Get a new SIM
    examples: [my SIM stopped working, send a new SIM, switch to eSIM, lost my SIM card]
    required: [sim_format]
    optional: [post_to, stopped_on]
  set_bars:
    description: Block kinds of usage
    examples: [block premium numbers, bar international calls, stop roaming, lift a bar]
    required: [bars]
    optional: [spend_cap]
entities:
  number_to_keep: {type: phone, description: The number being brought across}
  temporary_number: {type: phone, description: The number that came with our SIM}
  pac: {type: pattern, description: Porting code, pattern: '[A-Z]{3}\d{6}'}
  old_network:
    type: text
    description: Provider being left
    examples: [Vodafone, Mint Mobile, Tesco Mobile, Three, Cricket Wireless, giffgaff, Lebara, Virgin Plus]
  switch_day: {type: date, description: Day the number should move}
  stopped_on: {type: date, description: When the SIM stopped working, prefer: past}
  sim_format:
    type: choice
    description: SIM kind wanted
    values: [physical, esim]
  post_to:
    type: text
    description: Delivery address
    examples: ['14 Alder Close, Leeds', 'Flat 3, 90 Canal Street', 221 Pine Ave, '7 Rue Court, Bath', 55 Station Road, 'Unit 9, Dock Lane', 1800
        Mission St Apt 4, 'Rose Cottage, Mill End']
  bars:
    type: choice
    description: Blocked usage
    many: true
    values: [premium, international, roaming, adult content]
  spend_cap: {type: money, description: Monthly limit on extra charges}
