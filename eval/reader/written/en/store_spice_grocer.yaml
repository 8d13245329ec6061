name: store_spice_grocer
description: International online grocer
language: en
intents:
  grocery_order:
    description: Order groceries
    examples: [order rice, buy spices, need some ghee, add to my basket]
    required: [product]
    optional: [kilos, packs, slot_day]
  substitution:
    description: Dispute a substitution
    examples: [you substituted my item, didn't want the replacement, wrong brand swapped in, bad substitute]
    required: [asked_for]
    optional: [substituted, allow_subs, order_no]
  expired:
    description: Report out-of-date food
    examples: [it's past its date, expired, short dated, out of date stock]
    required: [product]
    optional: [best_before, delivered]
entities:
  product:
    type: text
    description: Product
    examples: [basmati rice, toor dal, gochujang, plantain flour, ghee, rice noodles, tahini, masa harina]
  asked_for:
    type: text
    description: Item originally ordered
    examples: [coconut milk, paneer, Thai basil, jasmine rice, fish sauce, black cardamom, halloumi, silken tofu]
  substituted:
    type: text
    description: Item sent in its place
    examples: [coconut water, feta, Italian basil, long grain rice, oyster sauce, green cardamom, mozzarella, firm tofu]
  kilos: {type: number, description: Pack size in kilos}
  packs: {type: integer, description: Number of packs}
  allow_subs: {type: boolean, description: Allow substitutions in future}
  best_before: {type: date, description: Date on the pack, prefer: past}
  delivered: {type: date, description: Delivery date, prefer: past}
  slot_day: {type: date, description: Next delivery day}
  order_no: {type: pattern, description: Order number, pattern: '\d{5}-[A-Z]{2}'}
  diet:
    type: choice
    description: Dietary filters
    values:
      halal: []
      vegan: []
      gluten free: []
      kosher: []
    many: true
