name: desk_savings_bonds
description: Savings accounts and fixed deposits
language: en
intents:
  open_deposit:
    description: Open a savings product
    examples: [open a savings account, start a fixed deposit, lock some money away, new ISA]
    required: [product, opening_sum]
    optional: [term_months, joint_holder, interest_out]
  withdraw:
    description: Take money out
    examples: [withdraw from savings, move money to checking, cash in my bond, take some out]
    required: [withdraw_sum]
    optional: [value_date, close_account]
  at_maturity:
    description: Say what happens at maturity
    examples: [my bond is maturing, roll over my CD, maturity options, reinvest my deposit]
    required: [product]
    optional: [held_product, term_months]
entities:
  held_product:
    type: choice
    description: Product the customer has
    values: [easy access, notice, fixed, isa]
  product:
    type: choice
    description: Product to open
    values: [easy access, notice, fixed, isa]
  opening_sum: {type: money, description: Amount to put in}
  withdraw_sum: {type: money, description: Amount to take out}
  term_months: {type: integer, description: Term in months}
  joint_holder:
    type: text
    description: Second account holder
    examples: [Gwen Pritchard, Alejandro Soto, Meera Krishnan, Franz Huber, Abena Owusu, Liam Costello, Noriko Ueda, Samir Bouzid]
  interest_out: {type: boolean, description: Interest is paid away instead of added}
  value_date: {type: date, description: When the money should move}
  close_account: {type: boolean, description: Close the account afterwards}
