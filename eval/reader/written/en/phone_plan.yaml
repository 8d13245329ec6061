name: phone_plan
description: A mobile network's customer service
language: en
intents:
  switch_plan:
    description: Change tariff
    examples: [I keep running out of data, change my plan, I want something cheaper, upgrade my contract]
    required: [plan]
    optional: [data_gb, boltons, max_monthly, line]
  port_number:
    description: Bring a number from another network
    examples: [keep my old number, transfer my number over, I've got a PAC, port in]
    required: [keep_number]
    optional: [temp_number, pac, port_on]
  lost_phone:
    description: Report a lost or stolen handset
    examples: [I lost my phone, my mobile was stolen, left it in a taxi, block my SIM]
    required: [line]
    optional: [handset, lost_on, block]
entities:
  line: {type: phone, description: The number the request is about}
  keep_number: {type: phone, description: Number to bring over}
  temp_number: {type: phone, description: Temporary number on the new SIM}
  pac: {type: pattern, description: Porting code, pattern: '[A-Z]{3}\d{6}'}
  port_on: {type: date, description: Day of the transfer}
  plan:
    type: choice
    description: Plan wanted
    values:
      pay as you go: [prepaid]
      basic: []
      plus: []
      unlimited: []
  data_gb: {type: integer, description: Gigabytes a month wanted}
  boltons:
    type: choice
    description: Extras
    many: true
    values:
      roaming: []
      international calls: []
      insurance: []
      hotspot: [tethering]
      voicemail: []
  max_monthly: {type: money, description: Most to pay a month}
  handset:
    type: text
    description: Phone model
    examples: [iPhone 14, Galaxy S23, Pixel 8, Moto G, iphone se, OnePlus 11, Nokia 3310, Galaxy A54, Xperia 5, iPhone 15 Pro, Fairphone, Redmi
        Note 12]
  lost_on: {type: date, description: When it went missing, prefer: past}
  block: {type: boolean, description: Whether to block the handset}
