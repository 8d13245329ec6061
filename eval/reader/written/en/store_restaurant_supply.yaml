name: store_restaurant_supply
description: Catering wholesaler for restaurants
language: en
intents:
  standing_order:
    description: Change a standing order
    examples: [change our weekly order, increase the milk, cut back on flour, adjust standing order]
    required: [line]
    optional: [usual_units, new_units, effective]
  one_off:
    description: Place an extra order
    examples: [need an extra delivery, top up order, send more oil, emergency order]
    required: [line, new_units]
    optional: [venue, run, before]
  credit_note:
    description: Claim a credit
    examples: [need a credit note, you charged for missing items, wrong price, fish was off]
    required: [invoice_no]
    optional: [line, credit_amount, invoice_day]
entities:
  line:
    type: text
    description: Product line
    examples: [frying oil, bread flour, whole milk, chicken thighs, tinned tomatoes, basmati rice, salmon fillets, takeaway boxes]
  usual_units: {type: integer, description: Units on the standing order now}
  new_units: {type: integer, description: Units wanted}
  venue:
    type: text
    description: Restaurant name
    examples: [The Copper Pot, Casa Lupe, Bao House, Harbour Grill, Trattoria Gino, Spice Route, The Daily Crumb, Blue Plate Diner]
  effective: {type: date, description: When the change starts}
  run: {type: date, description: Day of the extra delivery}
  before: {type: time, description: Latest delivery time}
  invoice_no: {type: pattern, description: Invoice number, pattern: '\d{6}-\d'}
  invoice_day: {type: date, description: Invoice date, prefer: past}
  credit_amount: {type: money, description: Credit claimed}
  subs_ok: {type: boolean, description: Substitutes allowed}
