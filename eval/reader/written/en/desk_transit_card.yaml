name: desk_transit_card
description: City travel card
language: en
intents:
  buy_pass:
    description: Buy a season pass
    examples: [monthly pass, buy a travelcard, renew my season ticket, weekly ticket]
    required: [period]
    optional: [zones_wanted, valid_from, auto_renew]
  wrong_fare:
    description: Fix a wrong fare
    examples: [charged the maximum fare, forgot to tap out, overcharged on the metro, incomplete journey]
    required: [tapped_in, tapped_out]
    optional: [journey_day, fare_taken]
  move_balance:
    description: Move credit to a new card
    examples: [lost my card, transfer my balance, new card old credit, card stopped working]
    required: [old_card, new_card]
    optional: [balance]
entities:
  tapped_in:
    type: text
    description: Station where the trip began
    examples: [Baker Street, Union Square, Central, Harbourfront, Clapham North, Lakeview, Museum, Airport West]
  tapped_out:
    type: text
    description: Station where it ended
    examples: [Stratford, Civic Center, Bondi Junction, Finch, Bank, Old Mill, University, Canal Street]
  journey_day: {type: date, description: Day of the trip, prefer: past}
  valid_from: {type: date, description: Pass start}
  fare_taken: {type: money, description: Fare charged}
  balance: {type: money, description: Credit on the old card}
  period:
    type: choice
    description: Pass length
    values: [week, month, year]
  zones_wanted: {type: integer, description: Number of zones}
  auto_renew: {type: boolean, description: Renews by itself}
  old_card: {type: pattern, description: Card being replaced, pattern: 'T\d{7}'}
  new_card: {type: pattern, description: Replacement card, pattern: 'T\d{7}'}
