name: store_kitchenware
description: Cookware and small appliances
language: en
intents:
  purchase_item:
    description: Buy kitchenware
    examples: [I'd like a dutch oven, order a knife set, buy a mixer, get a new pan]
    required: [wanted_item]
    optional: [qty, gift_note, arrival]
  guarantee:
    description: Claim on the guarantee
    examples: [pan is peeling, handle broke, lifetime guarantee, blender quit]
    required: [faulty_item]
    optional: [owned_since, noticed, fix]
  registry:
    description: Ask about a wedding registry
    examples: [buy from a registry, find a gift list, wedding list, our registry]
    required: [couple]
    optional: [wanted_item, contribution]
entities:
  wanted_item:
    type: text
    description: What they want to buy
    examples: [dutch oven, chef's knife, stand mixer, pasta roller, copper saucepan, salad spinner, espresso pot, roasting tin]
  faulty_item:
    type: text
    description: What has failed
    examples: [nonstick frying pan, stick blender, kettle, bread knife, toaster, enamel casserole, food processor, garlic press]
  qty: {type: integer, description: Quantity}
  owned_since: {type: date, description: When the faulty item was bought, prefer: past}
  noticed: {type: date, description: When the fault was noticed, prefer: past}
  arrival: {type: date, description: Desired arrival}
  couple:
    type: text
    description: Names on the registry
    examples: [Anna and Raj, Kim and Taylor, Lopez and Green, Sofia and Ben, Mark and Jun, Amara and Luke, Hal and Dee, Nina and Omar]
  contribution: {type: money, description: Amount towards a gift}
  fix:
    type: choice
    description: Remedy
    values:
      replacement: []
      repair: []
      voucher: []
  gift_note: {type: boolean, description: Include a gift note}
