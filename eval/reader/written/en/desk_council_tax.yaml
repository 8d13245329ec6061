name: desk_council_tax
description: Local property tax office
language: en
intents:
  report_move:
    description: Report a change of address
    examples: [I've moved house, moving out of the borough, register at a new address, close my council tax]
    required: [address_to]
    optional: [address_from, moved_out, adults, tenure]
  claim_discount:
    description: Apply for a reduction
    examples: [single person discount, student exemption, can I pay less, apply for a reduction]
    required: [discount]
    optional: [adults]
  arrange_payment:
    description: Agree a plan for arrears
    examples: [I can't pay, set up a payment plan, I got a reminder, spread my arrears]
    required: [arrears, instalment]
    optional: [first_due]
entities:
  address_from:
    type: text
    description: Previous home
    examples: [4 Tanner Street, 'Flat 9, Albion Court', 62 Moor Lane, 18 Vicarage Road, 101 High Street, 7 Kiln Close, 33A Grove Park, 2 Weir
        Cottages]
  address_to:
    type: text
    description: New home
    examples: [15 Poplar Avenue, 'Flat 2, 8 Bridge Road', 90 Queens Drive, 6 Foundry Yard, 41 Heath View, 12 St Mary's Walk, 'The Lodge, Ashby',
      58 Cliff Road]
  moved_out: {type: date, description: Day they left the old home, prefer: past}
  adults: {type: integer, description: Adults in the household}
  tenure:
    type: choice
    description: Owns or rents
    values: [owner, tenant]
  discount:
    type: choice
    description: Reduction sought
    values: [single person, student, disability, low income]
  arrears: {type: money, description: Amount overdue}
  instalment: {type: money, description: Monthly amount offered}
  first_due: {type: date, description: First instalment date}
  paperless: {type: boolean, description: Bills by email only}
