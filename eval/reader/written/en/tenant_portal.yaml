name: tenant_portal
description: Repairs and rent for rented flats
language: en
intents:
  maintenance:
    description: Report a repair
    examples: [the sink is leaking, no heat, something's broken in my flat, put in a work order]
    required: [unit, trade]
    optional: [rooms, noticed, enter_ok, pets, access_day]
  pay_rent:
    description: Pay or arrange rent
    examples: [pay my rent, rent will be late, set up a payment, I want to pay part now]
    required: [unit, payment]
    optional: [pay_on, autopay]
  give_notice:
    description: End the tenancy
    examples: [I'm moving out, giving my notice, not renewing my lease, end my tenancy]
    required: [unit, leave_on]
    optional: [forwarding]
entities:
  unit: {type: pattern, description: Flat number, pattern: '\d{1,2}[A-F]'}
  trade:
    type: choice
    description: Kind of problem
    values:
      plumbing: []
      electrical: []
      heating: [hvac]
      pests: []
      locks: []
  rooms:
    type: choice
    description: Rooms affected
    many: true
    values:
      kitchen: []
      bathroom: []
      bedroom: []
      living room: [lounge]
      hallway: []
  noticed: {type: date, description: When it was first noticed, prefer: past}
  access_day: {type: date, description: Day for the repair visit}
  enter_ok: {type: boolean, description: Whether staff may enter when nobody is home}
  pets: {type: boolean, description: Whether there are pets in the flat}
  payment: {type: money, description: Amount to pay}
  pay_on: {type: date, description: Day of the payment}
  autopay: {type: boolean, description: Whether to pay automatically each month}
  leave_on: {type: date, description: Move-out day}
  forwarding:
    type: text
    description: Forwarding address
    examples: [18 Birchwood Dr, PO Box 441, 7 Lime Street, 2200 College Ave, 64 Heath Road, 9 Quay Side, 315 E 12th St, 40 Manor Gardens, 1 Tower
        Place, 877 Ridge Pkwy, 26 Nelson Ave, 53 Brook Lane]
