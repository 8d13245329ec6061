name: desk_auto_finance
description: Car finance agreements
language: en
intents:
  settle:
    description: Get a settlement figure
    examples: [pay off my car, settlement quote, end my finance early, payoff amount]
    required: [agreement]
    optional: [settle_on]
  mileage_change:
    description: Change the mileage allowance
    examples: [increase my mileage, going over my miles, lower my allowance, change annual mileage]
    required: [miles_wanted]
    optional: [miles_allowed, odometer]
  end_of_term:
    description: Choose what happens at the end
    examples: [my lease is ending, hand the car back, keep the car, part exchange at the end]
    required: [end_option]
    optional: [next_car, monthly_now, monthly_max, has_damage]
entities:
  agreement: {type: pattern, description: Agreement number, pattern: 'AG\d{6}'}
  settle_on: {type: date, description: Payoff date}
  signed_on: {type: date, description: When the agreement began, prefer: past}
  miles_allowed: {type: integer, description: Yearly miles in the contract}
  miles_wanted: {type: integer, description: Yearly miles asked for}
  odometer: {type: integer, description: Reading on the car now}
  end_option:
    type: choice
    description: End of term choice
    values: [return, buy, upgrade]
  next_car:
    type: text
    description: Car wanted next
    examples: [Toyota RAV4, Golf GTI, Honda Jazz, Ford Puma, Lexus NX, Cupra Born, Subaru Forester, Renault Clio]
  monthly_now: {type: money, description: Present instalment}
  monthly_max: {type: money, description: Most they would pay next}
  has_damage: {type: boolean, description: The car has dents or scratches}
