name: help_costume_hire
description: A fancy dress hire shop
language: en
intents:
  hire:
    description: Reserve a costume
    examples: [I need a costume, can I hire an outfit, reserve fancy dress for a party, do you have something for Saturday]
    required: [costume, sizeNeeded, outDate]
    optional: [backDate, accessories, damageWaiver]
  swap_size:
    description: Exchange a hired costume for another size
    examples: [it does not fit, I need a bigger one, can I swap the size, this is far too loose]
    required: [hireNo, sizeNeeded]
    optional: [sizeHeld, costume]
  extend:
    description: Keep a costume for longer
    examples: [can I keep it longer, I will be late returning it, extend my hire, move my return date]
    required: [hireNo, backDate]
    optional: [costume]
  deposit:
    description: Ask about getting the deposit back
    examples: [where is my deposit, you kept part of my deposit, when do I get my money back, deposit not refunded]
    required: [hireNo]
    optional: [returnedOn, costume]
entities:
  costume:
    type: text
    description: The costume
    examples: [pirate captain, flapper dress, gorilla suit, Roman soldier, Santa suit, medieval queen, astronaut, disco jumpsuit]
  hireNo: {type: pattern, pattern: 'CH-\d{4}', description: Hire agreement number}
  sizeHeld: {type: choice, description: Size the customer has at home, values: {S: [small], M: [medium], L: [large], XL: [extra large]}}
  sizeNeeded: {type: choice, description: Size the customer needs, values: {S: [small], M: [medium], L: [large], XL: [extra large]}}
  outDate: {type: date, description: Day the costume is picked up}
  backDate: {type: date, description: Day it is due back}
  returnedOn: {type: date, prefer: past, description: Day a finished hire was brought back}
  accessories: {type: choice, many: true, description: Accessories hired with it, values: [wig, hat, boots, mask, gloves]}
  damageWaiver: {type: boolean, description: Whether the damage waiver is taken}
