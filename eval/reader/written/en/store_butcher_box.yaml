name: store_butcher_box
description: Online butcher
language: en
intents:
  order_meat:
    description: Order meat
    examples: [I'd like some steaks, order a turkey, buy sausages, need a roast]
    required: [cut]
    optional: [weight_kg, packs_wanted, prep, for_day]
  quality_issue:
    description: Complain about a delivery
    examples: [meat arrived warm, it's underweight, smells off, pack was open]
    required: [cut]
    optional: [delivered, weight_label, weight_actual]
  move_box:
    description: Move a scheduled box
    examples: [change my box day, skip this week, deliver later, move delivery]
    required: [for_day]
    optional: [slot, customer]
entities:
  cut:
    type: text
    description: Cut of meat
    examples: [ribeye steaks, pork belly, leg of lamb, Cumberland sausages, whole chicken, beef brisket, duck breasts, venison mince]
  weight_kg: {type: number, description: Kilos to order}
  packs_wanted: {type: integer, description: Number of packs}
  weight_label: {type: number, description: Kilos printed on the label}
  weight_actual: {type: number, description: Kilos the customer measured}
  prep:
    type: choice
    description: Butchery requests
    values:
      boned: []
      rolled: []
      scored: []
      diced: []
    many: true
  delivered: {type: date, description: When the box came, prefer: past}
  for_day: {type: date, description: Delivery day}
  slot:
    type: choice
    description: Delivery slot
    values:
      morning: []
      afternoon: []
      evening: []
  customer:
    type: text
    description: Name on the order
    examples: [Huw Llewellyn, Marta Nowak, Kwame Asante, Bridget Doyle, Hassan El-Sayed, Joon-ho Lim, Colette Roux, Ian Frith]
