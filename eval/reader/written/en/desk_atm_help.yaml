name: desk_atm_help
description: Cash machine problems and card replacement
language: en
intents:
  cash_error:
    description: Report wrong cash dispensed
    examples: [ATM didn't give my money, machine short changed me, debited but no cash, cash machine error]
    required: [asked_for]
    optional: [got, atm_place, used_on]
  new_card:
    description: Replace a card
    examples: [machine ate my card, need a new debit card, card is damaged, replace my card]
    required: [why]
    optional: [name_on_card, express, contactless]
  daily_limit:
    description: Change the withdrawal limit
    examples: [raise my cash limit, withdraw more per day, lower my ATM limit, daily limit]
    required: [new_daily_limit]
    optional: [limit_until]
entities:
  asked_for: {type: money, description: Sum keyed in}
  got: {type: money, description: Sum that came out}
  atm_place:
    type: text
    description: Where the machine is
    examples: [Shell on Route 9, Waterloo Station, the Co-op in Hebden, Main Street branch, Terminal 2, 7-Eleven on Pike, Arndale Centre, the
        student union]
  used_on: {type: date, description: When the machine was used, prefer: past}
  why:
    type: choice
    description: Why a card is needed
    values: [retained, lost, damaged, expired]
  name_on_card:
    type: text
    description: Name to emboss
    examples: [J R Okafor, Marisol Vega, Dr Anne Whitby, T Nakamura, Bilal Qureshi, Elke Brandt, Sam Lee-Harris, P Venkatesan]
  express: {type: boolean, description: Rush delivery}
  contactless: {type: boolean, description: Tap to pay enabled}
  new_daily_limit: {type: money, description: Cash limit wanted per day}
  limit_until: {type: date, description: When a temporary limit ends}
