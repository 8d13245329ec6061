name: desk_roaming_desk
description: Roaming passes and prepaid top-ups
language: en
intents:
  buy_pass:
    description: Buy a roaming pass
    examples: [roaming for my trip, data abroad, travel pass, use my phone in Spain]
    required: [visiting]
    optional: [gigabytes, pass_days, activate_on, hotspot]
  top_up:
    description: Add credit
    examples: [top up my phone, add credit, recharge my mum's number, out of credit]
    required: [credit]
    optional: [topup_number, pay_with]
  dispute_roaming:
    description: Dispute roaming charges
    examples: [huge roaming bill, charged abroad, I didn't use that data, refund roaming]
    required: [visited]
    optional: [charge, got_home]
entities:
  visiting:
    type: text
    description: Country of the coming trip
    examples: [Spain, Thailand, Canada, Egypt, Brazil, Norway, Kenya, the UAE]
  visited:
    type: text
    description: Country where charges arose
    examples: [Switzerland, Turkey, Mexico, Andorra, India, Jamaica, Serbia, China]
  gigabytes: {type: integer, description: Data allowance in GB}
  pass_days: {type: integer, description: Length of the pass in days}
  activate_on: {type: date, description: Pass start}
  got_home: {type: date, description: When they came back, prefer: past}
  hotspot: {type: boolean, description: Needs tethering}
  credit: {type: money, description: Top-up amount}
  charge: {type: money, description: Disputed amount}
  topup_number: {type: phone, description: Number to credit}
  pay_with:
    type: choice
    description: Payment method
    values: [card, paypal, voucher]
