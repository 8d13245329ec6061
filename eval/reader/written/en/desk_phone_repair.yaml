name: desk_phone_repair
description: Phone and tablet repair counter
language: en
intents:
  book_repair:
    description: Book a repair
    examples: [fix my phone, cracked screen, battery dies fast, tablet won't charge]
    required: [device, faults]
    optional: [bought_date, broke_date, dropoff_day, backed_up]
  repair_status:
    description: Check on a repair
    examples: [is my phone ready, repair update, when can I collect, status of my job]
    required: [job_ref]
    optional: [pickup_day]
  trade_in:
    description: Trade a device for another
    examples: [trade in my phone, part exchange, what's my old phone worth, upgrade with trade in]
    required: [device]
    optional: [upgrade_to, grade]
entities:
  device:
    type: text
    description: The customer's device
    examples: [iPhone 13, Galaxy S22, Pixel 7a, iPad Pro, OnePlus 9, Moto G54, Xperia 10, Redmi Note 12]
  upgrade_to:
    type: text
    description: Device they want to buy
    examples: [iPhone 16, Galaxy Z Flip, Pixel 9 Pro, iPad Air, Fairphone 5, Nothing Phone 2, Galaxy A55, iPhone SE]
  faults:
    type: choice
    description: Parts to fix
    many: true
    values: [screen, battery, charging port, camera, speaker]
  bought_date: {type: date, description: Purchase date, prefer: past}
  broke_date: {type: date, description: When it was damaged, prefer: past}
  dropoff_day: {type: date, description: Day it will be brought in}
  pickup_day: {type: date, description: Day it will be collected}
  backed_up: {type: boolean, description: Data has been backed up}
  grade:
    type: choice
    description: Cosmetic condition
    values: [like new, worn, broken]
  job_ref: {type: pattern, description: Repair job number, pattern: 'J\d{5}'}
