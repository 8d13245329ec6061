name: wire_transfer
description: Transfers and standing orders at a retail bank
language: en
intents:
  send_money:
    description: Make a one-off payment
    examples: [pay my landlord, send some money, I owe a friend, make a payment]
    required: [payee, amount]
    optional: [from_account, pay_date, reference, instant]
  move_between:
    description: Move money between own accounts
    examples: [top up my savings, move cash between my accounts, shift some to checking, cover my overdraft]
    required: [from_account, to_account, amount]
    optional: [pay_date]
  check_balance:
    description: Hear an account's balance
    examples: [how much have I got, what's my balance, am I overdrawn, what is left in savings]
    required: [from_account]
    optional: []
entities:
  payee:
    type: text
    description: Who is paid
    examples: [Maria Lopez, Dev, Oakfield Lettings, Tom Nguyen, Aunt Jo, City Water, Priya, Kwame Asante, Bright Smiles Dental, Mr Hollis, Svetlana,
      J. Patel]
  amount: {type: money, description: Sum to send}
  from_account:
    type: choice
    description: Account the money leaves
    values:
      checking: [current]
      savings: []
      joint: []
      business: []
  to_account:
    type: choice
    description: Own account the money goes into
    values:
      checking: [current]
      savings: []
      joint: []
      business: []
  pay_date: {type: date, description: Day of the payment}
  reference:
    type: text
    description: Note shown to the payee
    examples: [March rent, invoice 2291, pizza, thanks again, flat 4B, deposit, school trip, happy birthday, car repair, Q3 fees, tickets, loan
        2 of 5]
  instant: {type: boolean, description: Whether to pay the fee for instant delivery}
