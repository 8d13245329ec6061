name: desk_district_heat
description: Communal heating and prepayment meters
language: en
intents:
  emergency_credit:
    description: Get emergency credit
    examples: [meter has run out, no credit left, need emergency credit, can't afford to top up]
    required: [credit_needed]
    optional: [repay_weekly, off_supply]
  missing_topup:
    description: Trace a top-up
    examples: [top up didn't go on, paid but no credit, vend code not working, lost my payment]
    required: [topup_paid]
    optional: [topup_credited, topup_date, shop]
  switch_billing:
    description: Change how heat is paid for
    examples: [move to monthly billing, go on prepay, change payment method, switch to direct debit]
    required: [billing_wanted]
    optional: [billing_now, switch_date]
entities:
  credit_needed: {type: money, description: Emergency credit asked for}
  repay_weekly: {type: money, description: Weekly repayment}
  topup_paid: {type: money, description: Amount handed over}
  topup_credited: {type: money, description: Amount that reached the meter}
  topup_date: {type: date, description: When the top-up was bought, prefer: past}
  switch_date: {type: date, description: When the change starts}
  shop:
    type: text
    description: Where it was bought
    examples: [Costcutter, Singh's News, the Post Office, Spar on Hope Street, Londis, Premier Stores, the Esso garage, One Stop]
  off_supply: {type: boolean, description: Heating is currently off}
  billing_now:
    type: choice
    description: Present arrangement
    values: [prepay, direct debit, quarterly bill]
  billing_wanted:
    type: choice
    description: Arrangement wanted
    values: [prepay, direct debit, quarterly bill]
