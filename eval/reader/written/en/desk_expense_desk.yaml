name: desk_expense_desk
description: Employee expenses and advances
language: en
intents:
  submit_claim:
    description: Claim an expense
    examples: [claim expenses, submit a receipt, get reimbursed for a hotel, expense a dinner]
    required: [spent, merchant]
    optional: [spent_on, category, has_receipt, client]
  mileage:
    description: Claim mileage
    examples: [log my mileage, claim for driving, mileage claim, I used my own car]
    required: [miles]
    optional: [drove_from, drove_to, spent_on]
  short_paid:
    description: Query a reimbursement
    examples: [I was underpaid, claim only partly paid, where's my reimbursement, expenses are short]
    required: [reimbursed]
    optional: [spent]
entities:
  spent: {type: money, description: Amount claimed}
  reimbursed: {type: money, description: Amount paid back so far}
  merchant:
    type: text
    description: Who was paid
    examples: [Premier Inn, Uber, Staples, Delta, Nando's, Marriott Downtown, Trainline, Cafe Milano]
  spent_on: {type: date, description: Date of the expense, prefer: past}
  category:
    type: choice
    description: Expense type
    values: [meals, lodging, transport, supplies]
  has_receipt: {type: boolean, description: Receipt is available}
  client:
    type: text
    description: Client to recharge
    examples: [Orion Bank, Helix Pharma, Dunlop Foods, Kestrel Air, Mason Group, Vantage Retail, Tidewater, Novak Steel]
  miles: {type: number, description: Distance driven}
  drove_from:
    type: text
    description: Journey start
    examples: [Leicester, head office, Tacoma, the depot, Swindon, home, Fort Worth, Dundee]
  drove_to:
    type: text
    description: Journey end
    examples: [Sheffield, the Derby plant, Olympia, Gatwick, Exeter, Waco, Perth, the trade fair]
