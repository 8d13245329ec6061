name: desk_locksmith
description: Locksmith call-outs
language: en
intents:
  lockout:
    description: Get back inside
    examples: [I'm locked out, key snapped, lost my keys, can't open my door]
    required: [job_address]
    optional: [door, lock_kind, someone_inside, eta]
  change_locks:
    description: Replace locks
    examples: [change my locks, new locks after a break in, upgrade my cylinders, rekey the house]
    required: [lock_count]
    optional: [key_count, fit_day, door, lock_wanted]
  complain:
    description: Complain about a job
    examples: [lock you fitted is faulty, overcharged, bad workmanship, key doesn't turn]
    required: [fitted_day]
    optional: [invoice_total]
entities:
  job_address:
    type: text
    description: Where to go
    examples: [6 Ferry Lane, 'Flat 12, Mercer House', 305 W 4th St, 81 Albany Road, 17 The Crescent, 2 Kiln Yard, 940 Birch Ave, 'Unit 5, Trade
        Park']
  door:
    type: choice
    description: Doors involved
    many: true
    values: [front, back, garage, patio]
  lock_kind:
    type: choice
    description: Lock on the door now
    values: [cylinder, mortice, smart]
  lock_wanted:
    type: choice
    description: Lock to be fitted
    values: [cylinder, mortice, smart]
  someone_inside: {type: boolean, description: A child or dependent person is locked in}
  eta: {type: time, description: Arrival time}
  lock_count: {type: integer, description: Locks to change}
  key_count: {type: integer, description: Keys to cut}
  fit_day: {type: date, description: Day for the work}
  fitted_day: {type: date, description: Day of the earlier job, prefer: past}
  invoice_total: {type: money, description: Amount invoiced}
