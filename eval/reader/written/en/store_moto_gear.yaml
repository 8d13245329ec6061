name: store_moto_gear
description: Motorcycle clothing and helmets
language: en
intents:
  exchange_gear:
    description: Exchange for another size
    examples: [helmet is too tight, swap jacket size, gloves too big, need a different size]
    required: [rma_order, size_out]
    optional: [size_in, gear]
  buy_gear:
    description: Buy gear
    examples: [need a helmet, order boots, buy a jacket, new gloves]
    required: [gear]
    optional: [size_out, armour, head_cm]
  crash_replacement:
    description: Claim the crash replacement discount
    examples: [I crashed in it, crash replacement, helmet took a hit, came off my bike]
    required: [gear]
    optional: [crash_date, purchase_date, rider]
entities:
  gear:
    type: text
    description: Item
    examples: [full face helmet, leather jacket, touring boots, summer gloves, kevlar jeans, flip-up helmet, rain suit, airbag vest]
  size_in:
    type: choice
    description: Size being sent back
    values:
      XS: []
      S: [small]
      M: [medium]
      L: [large]
      XL: []
  size_out:
    type: choice
    description: Size to send out
    values:
      XS: []
      S: [small]
      M: [medium]
      L: [large]
      XL: []
  head_cm: {type: integer, description: Head circumference in cm}
  armour:
    type: choice
    description: Armour inserts
    values:
      back: []
      elbow: []
      knee: []
      hip: []
    many: true
  crash_date: {type: date, description: Date of the crash, prefer: past}
  purchase_date: {type: date, description: Date of purchase, prefer: past}
  ride_date: {type: date, description: When it is needed}
  rider:
    type: text
    description: Rider's name
    examples: [Vic Moreno, Anja Keller, Darnell Price, Kenji Ito, Siobhan Reilly, Marco Tavares, Pooja Shetty, Lars Nyberg]
  rma_order: {type: pattern, description: Order number, pattern: 'MG\d{6}'}
