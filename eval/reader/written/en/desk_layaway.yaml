name: desk_layaway
description: Buy now, pay later account help
language: en
intents:
  move_instalment:
    description: Move a payment date
    examples: [move my payment, push back my instalment, pay later this month, change my due date]
    required: [due_new]
    optional: [due_old, store]
  report_return:
    description: Tell us an item went back
    examples: [I returned the item, still being charged after return, refund not applied, sent it back]
    required: [item]
    optional: [store, ordered, sent_back, has_tracking]
  pay_early:
    description: Pay ahead
    examples: [pay it off, make an extra payment, clear my plan, pay early]
    required: [pay_sum]
    optional: [remaining]
entities:
  store:
    type: text
    description: Retailer
    examples: [ASOS, Wayfair, Foot Locker, Currys, Sephora, Halfords, Best Buy, Zalando]
  item:
    type: text
    description: What was bought
    examples: [suede boots, air fryer, gaming chair, linen dress, bike helmet, soundbar, bedside table, running jacket]
  ordered: {type: date, description: Order date, prefer: past}
  sent_back: {type: date, description: Date it was returned, prefer: past}
  due_old: {type: date, description: Scheduled payment date}
  due_new: {type: date, description: Requested payment date}
  pay_sum: {type: money, description: Amount to pay now}
  remaining: {type: money, description: Left on the plan}
  has_tracking: {type: boolean, description: Has proof of return}
