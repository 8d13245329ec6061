name: desk_bill_split_app
description: Peer to peer payments app
language: en
intents:
  send_money:
    description: Send money to someone
    examples: [send money, pay my friend back, transfer to Sam, pay someone]
    required: [send_to, send_amount]
    optional: [memo, instant, funding]
  request_money:
    description: Ask someone for money
    examples: [request a payment, ask him to pay me, send a request, chase what I'm owed]
    required: [request_from, request_amount]
    optional: [due_by]
  recall_payment:
    description: Get back a mistaken payment
    examples: [sent to the wrong person, cancel that payment, reverse a transfer, paid twice]
    required: [paid_on]
    optional: [send_to, send_amount]
entities:
  send_to:
    type: text
    description: Person being paid
    examples: [Dana Kowalczyk, Femi Lawal, Rosa Marchetti, Jin Seo, Abdi Warsame, Kate Ellison, Hugo Ferreira, Tanvi Mehta]
  request_from:
    type: text
    description: Person who owes the user
    examples: [Nico Alvarez, Shira Cohen, Bart de Wit, Lucy Zhang, Malik Johnson, Orla Keane, Sven Aas, Divya Pillai]
  send_amount: {type: money, description: Amount going out}
  request_amount: {type: money, description: Amount asked for}
  memo:
    type: text
    description: Note attached to the payment
    examples: [concert tickets, March rent, pizza night, taxi home, birthday present, ski cabin, dog sitting, electric bill]
  instant: {type: boolean, description: Pay the fee for immediate delivery}
  funding:
    type: choice
    description: Source of funds
    values: [balance, bank, card]
  paid_on: {type: date, description: When the mistaken payment went, prefer: past}
  due_by: {type: date, description: When the request should be paid by}
