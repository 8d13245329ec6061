name: store_hardware_keys
description: Locks, keys and door hardware shop
language: en
intents:
  cut_keys:
    description: Order keys by code
    examples: [need spare keys, cut keys to code, order duplicates, lost my locker key]
    required: [key_code, copies]
    optional: [post_to]
  order_lock:
    description: Buy a lock
    examples: [new front door lock, order a padlock, buy a cylinder, need a key safe]
    required: [lock]
    optional: [inside_mm, outside_mm, metal, keyed_alike]
  key_wont_turn:
    description: Report keys that don't work
    examples: [key doesn't turn, new key sticks, badly cut, won't go in]
    required: [job_ref]
    optional: [duds, posted_on]
entities:
  lock:
    type: text
    description: Lock type
    examples: [euro cylinder, night latch, mortice deadlock, key safe, disc padlock, window lock, cam lock, rim cylinder]
  key_code: {type: pattern, description: Code stamped on the key, pattern: '[A-Z]{2}\d{3}'}
  copies: {type: integer, description: Keys to cut}
  duds: {type: integer, description: Keys that don't work}
  inside_mm: {type: integer, description: Cylinder length on the inside}
  outside_mm: {type: integer, description: Cylinder length on the outside}
  metal:
    type: choice
    description: Finish
    values:
      brass: []
      nickel: []
      black: []
  keyed_alike: {type: boolean, description: All locks share one key}
  post_to:
    type: text
    description: Postal address
    examples: [21 Chandler Street, 8 Bramley Close, 340 Ninth Ave, 5 Lighthouse Road, 72 Victoria Mansions, 19 Cherry Orchard, 600 Grant Blvd,
      3 Smithy Fold]
  posted_on: {type: date, description: When the keys arrived, prefer: past}
  job_ref: {type: pattern, description: Job reference, pattern: 'K\d{6}'}
