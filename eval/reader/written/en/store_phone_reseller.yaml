name: store_phone_reseller
description: Refurbished phones with trade-in
language: en
intents:
  buy_phone:
    description: Buy a refurbished handset
    examples: [I want a used iPhone, buy a phone, looking for a handset, order a Pixel]
    required: [wanted_device]
    optional: [storage, budget, bundle]
  trade_in:
    description: Sell an old handset
    examples: [trade in my phone, what's my phone worth, sell my old one, part exchange]
    required: [old_device]
    optional: [screen_cracked, quote, dropoff_day]
  warranty_claim:
    description: Report a fault under warranty
    examples: [my phone died, warranty claim, battery is faulty, it stopped charging]
    required: [imei]
    optional: [old_device, date_bought, fault_started]
entities:
  old_device:
    type: text
    description: Phone the customer owns
    examples: [iPhone 11, Galaxy S10, Pixel 5, OnePlus 8T, iPhone XR, Moto G7, Xperia 10, Galaxy Note 9]
  wanted_device:
    type: text
    description: Phone they want to buy
    examples: [iPhone 14 Pro, Pixel 8, Galaxy S23, iPhone 13 mini, Fairphone 5, Galaxy Z Flip, Pixel 7a, iPhone 15]
  storage:
    type: choice
    description: Storage of the phone to buy
    values:
      64GB: []
      128GB: []
      256GB: []
      512GB: []
  budget: {type: money, description: Most they will spend}
  quote: {type: money, description: Agreed trade-in price}
  screen_cracked: {type: boolean, description: Whether their screen is cracked}
  date_bought: {type: date, description: When they bought it, prefer: past}
  fault_started: {type: date, description: When the fault appeared, prefer: past}
  dropoff_day: {type: date, description: When they will bring it in}
  imei: {type: pattern, description: Handset IMEI, pattern: '\d{15}'}
  bundle:
    type: choice
    description: Accessories
    values:
      case: []
      charger: []
      screen protector: []
      earbuds: []
    many: true
