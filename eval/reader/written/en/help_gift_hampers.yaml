name: help_gift_hampers
description: An online shop for gift hampers
language: en
intents:
  send_gift:
    description: Order a hamper for somebody
    examples: [I want to send a hamper, order a gift basket, something for my aunt, can you deliver a present]
    required: [hamper, to_name, deliver_on]
    optional: [from_name, budget, alcohol]
  chase_gift:
    description: Find a hamper that has not arrived
    examples: [my gift never came, has it been delivered, track my hamper, she has not received it]
    required: [order]
    optional: [to_name, bought_on]
  amend_gift:
    description: Change an order before it ships
    examples: [change the name on the card, deliver it later, swap the hamper, take the wine out]
    required: [order]
    optional: [hamper, to_name, from_name, deliver_on, alcohol]
entities:
  order: {type: pattern, pattern: 'GH\d{5}', description: Order number}
  hamper:
    type: text
    description: Which hamper
    examples: [cheese board, afternoon tea box, fruit basket, chocolate tower, new baby hamper, breakfast crate, spa basket, curry night kit]
  to_name:
    type: text
    description: Who receives the gift
    examples: [Joan Ellis, Ahmed Saleh, Rita Gomes, Chen Wei, Nora Byrne, David Stein, Grace Atieno, Mila Horvat]
  from_name:
    type: text
    description: Sender's name as shown on the card
    examples: [Sarah, Uncle Joe, Priya Shah, The Millers, Ben Carter, Nana, Lucas Silva, Team Finance]
  deliver_on: {type: date, description: Delivery day}
  bought_on: {type: date, prefer: past, description: Day of purchase}
  budget: {type: money, description: Most the buyer will spend}
  alcohol: {type: boolean, description: Whether alcohol may be included}
