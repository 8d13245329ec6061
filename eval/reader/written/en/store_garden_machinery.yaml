name: store_garden_machinery
description: Lawn mower and machinery dealer
language: en
intents:
  buy_machine:
    description: Buy a machine
    examples: [need a new mower, buy a chainsaw, order a robot mower, looking at ride-ons]
    required: [machine]
    optional: [acres, power, spend_limit, part_ex]
  spare_parts:
    description: Order spares
    examples: [need a blade, order a drive belt, spare parts, new air filter]
    required: [spares]
    optional: [machine, post_address]
  warranty_job:
    description: Book warranty work
    examples: [it won't start, under warranty, mower broke, collect for repair]
    required: [machine]
    optional: [sold_date, broke_date, collect_date]
entities:
  machine:
    type: text
    description: Machine concerned
    examples: [ride-on mower, robot mower, leaf blower, chainsaw, rotavator, wood chipper, brush cutter, scarifier]
  part_ex:
    type: text
    description: Old machine in part exchange
    examples: [hover mower, petrol strimmer, Westwood tractor, cylinder mower, push mower, old shredder, Honda Izy, electric tiller]
  acres: {type: number, description: Size of the grounds in acres}
  power:
    type: choice
    description: Power source
    values:
      petrol: [gas]
      battery: [cordless]
      mains: [corded]
  spend_limit: {type: money, description: Budget}
  spares:
    type: choice
    description: Spare parts
    values:
      blade: []
      belt: []
      air filter: []
      spark plug: []
    many: true
  sold_date: {type: date, description: Date of purchase, prefer: past}
  broke_date: {type: date, description: Date it broke, prefer: past}
  collect_date: {type: date, description: Collection day}
  post_address:
    type: text
    description: Customer address
    examples: [Yew Tree House, 14 Paddock Lane, 2200 Ridge Road, 5 The Spinney, 'Mill Farm, Aston', 87 Creekside Dr, 31 Manor Way, 9 Glebe Close]
