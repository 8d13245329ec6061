name: desk_toll_account
description: Road toll accounts
language: en
intents:
  pay_crossing:
    description: Pay for a crossing
    examples: [pay the toll, I used the bridge, forgot to pay the tunnel, pay for yesterday's trip]
    required: [plate, crossed_on]
    optional: [crossing, trips]
  appeal:
    description: Appeal a penalty
    examples: [appeal a fine, got a penalty notice, I'd sold that car, dispute a toll violation]
    required: [notice_id]
    optional: [grounds, sold_on, penalty]
  manage_tag:
    description: Manage the tag account
    examples: [order a tag, auto top up, change my vehicle, replenish amount]
    required: [vehicle_class]
    optional: [reload_amount, reload_below]
entities:
  plate: {type: pattern, description: Number plate, pattern: '[A-Z]{3}\d{4}'}
  notice_id: {type: pattern, description: Penalty notice number, pattern: 'PN\d{6}'}
  crossing:
    type: text
    description: Bridge, tunnel or road
    examples: [Bay Bridge, Mersey Tunnel, Dartford Crossing, Route 91 Express, Humber Bridge, Midtown Tunnel, Gateway Motorway, Tyne Tunnel]
  crossed_on: {type: date, description: Date of travel, prefer: past}
  sold_on: {type: date, description: Date the vehicle was sold, prefer: past}
  trips: {type: integer, description: Number of crossings}
  grounds:
    type: choice
    description: Reason for appeal
    values: [already paid, not owner, cloned plate, tag fault]
  penalty: {type: money, description: Fine amount}
  reload_amount: {type: money, description: Sum added at each automatic top-up}
  reload_below: {type: money, description: Balance that triggers a top-up}
  vehicle_class:
    type: choice
    description: Vehicle class
    values: [car, van, truck, motorcycle]
