name: store_smart_home
description: Smart home device maker's shop
language: en
intents:
  replace_device:
    description: Replace a faulty device
    examples: [doorbell is dead, camera won't charge, replace under warranty, thermostat failed]
    required: [gadget]
    optional: [serial_no, bought, died]
  change_subscription:
    description: Change the cloud plan
    examples: [upgrade my plan, downgrade, change subscription, cheaper plan]
    required: [plan_to]
    optional: [plan_from, switch_date, account_email]
  order_devices:
    description: Buy devices
    examples: [buy cameras, order sensors, add a doorbell, get smart plugs]
    required: [gadget]
    optional: [indoor_count, outdoor_count]
entities:
  gadget:
    type: text
    description: Device
    examples: [video doorbell, floodlight cam, smart thermostat, leak sensor, smart lock, mini camera, motion sensor, hub]
  plan_from:
    type: choice
    description: Present plan
    values:
      free: []
      basic: []
      plus: []
      pro: []
  plan_to:
    type: choice
    description: Desired plan
    values:
      free: []
      basic: []
      plus: []
      pro: []
  indoor_count: {type: integer, description: Units for indoors}
  outdoor_count: {type: integer, description: Units for outdoors}
  bought: {type: date, description: Purchase date, prefer: past}
  died: {type: date, description: Failure date, prefer: past}
  switch_date: {type: date, description: When the plan changes}
  serial_no: {type: pattern, description: Serial number, pattern: 'SN\d{8}'}
  account_email: {type: email, description: Account email}
  annual: {type: boolean, description: Billed yearly}
