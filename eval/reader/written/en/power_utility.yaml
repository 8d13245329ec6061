name: power_utility
description: An electricity and gas supplier
language: en
intents:
  submit_reading:
    description: Give a meter reading
    examples: [here's my meter reading, I want to update my meter, the estimate is wrong, submit a read]
    required: [reading]
    optional: [fuel, read_on, customer_no]
  move_home:
    description: Move the supply to a new address
    examples: [I'm moving house, transfer my service, we're relocating, close this address and open another]
    required: [new_address]
    optional: [old_address, move_out, move_in, customer_no]
  change_payment:
    description: Change the monthly direct debit
    examples: [lower my direct debit, I can't afford the monthly amount, pay more each month, adjust my payments]
    required: [monthly]
    optional: [paperless, customer_no]
entities:
  customer_no: {type: pattern, description: Customer number, pattern: 'E-\d{7}'}
  fuel:
    type: choice
    description: Which meter
    values:
      electric: [electricity, power]
      gas: []
  reading: {type: integer, description: Current figure on the meter}
  read_on: {type: date, description: When the meter was read, prefer: past}
  old_address:
    type: text
    description: Address being left
    examples: [3 Mill Lane, 42 Orchard Way, Flat 2 Kings Court, 719 Pine St, 8 Canal Side, 150 W 9th Ave, Rose Cottage, 27 Albion Terrace, 6b
        Station Road, 1100 Lakeview Dr, 91 High Street, Unit 5 Dock Yard]
  new_address:
    type: text
    description: Address being moved to
    examples: [12 Fern Close, 504 Cedar Blvd, Flat 9 Wharf House, 33 Queens Road, The Old Forge, 2 Larch Grove, 860 Sunset Ave, 17a Bridge Street,
      45 Meadow Rise, 301 Main St Apt 4, 70 Hill View, 9 Chapel Row]
  move_out: {type: date, description: Last day at the old address}
  move_in: {type: date, description: First day at the new address}
  monthly: {type: money, description: New monthly payment}
  paperless: {type: boolean, description: Whether bills come by email only}
