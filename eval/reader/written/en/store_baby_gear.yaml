name: store_baby_gear
description: Nursery equipment store
language: en
intents:
  order_gear:
    description: Buy baby equipment
    examples: [I need a stroller, order a car seat, buy a crib, get a monitor]
    required: [product]
    optional: [due_date, ship_date, fabric, attachments]
  recall:
    description: Act on a safety recall
    examples: [is this recalled, recall notice, safety warning, got a letter about my seat]
    required: [model_no]
    optional: [product, got_it_on, parent]
  return_gift:
    description: Return a gift
    examples: [got two of these, return a shower gift, no receipt, exchange a present]
    required: [product]
    optional: [giver, credit_value]
entities:
  product:
    type: text
    description: Product
    examples: [travel stroller, infant car seat, convertible crib, video monitor, high chair, baby carrier, bottle warmer, bedside bassinet]
  due_date: {type: date, description: Baby's due date}
  ship_date: {type: date, description: When to ship the order}
  got_it_on: {type: date, description: When they got the product, prefer: past}
  fabric:
    type: choice
    description: Fabric colour
    values:
      grey: []
      sand: []
      forest: []
      charcoal: []
  attachments:
    type: choice
    description: Add-ons
    values:
      rain cover: []
      cup holder: []
      footmuff: []
      adapter: []
    many: true
  model_no: {type: pattern, description: Model number, pattern: '[A-Z]\d{4}'}
  parent:
    type: text
    description: Customer's name
    examples: [Hannah Okonkwo, Jorge Medina, Saoirse Flynn, Wei Jie Goh, Talia Ben-David, Marcus Reid, Fatima Noor, Elin Berg]
  giver:
    type: text
    description: Who gave the gift
    examples: [Linda Marsh, Paolo Ricci, Joan Petty, Abdul Rahim, Carol Stein, Vikram Joshi, Betty Lau, Neil Foster]
  credit_value: {type: money, description: Store credit amount}
