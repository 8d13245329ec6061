name: desk_private_dining
description: Private rooms at a restaurant
language: en
intents:
  reserve_room:
    description: Reserve a private room
    examples: [book a private room, dinner for a big group, host a party at yours, hire the back room]
    required: [eventDate, headcount]
    optional: [arrivalTime, sitDownTime, room, hostName]
  choose_menu:
    description: Settle the menu
    examples: [pick our menu, dietary needs, change the set menu, what will we eat]
    required: [menuStyle]
    optional: [dietary, vegans, ownCake]
  pay_deposit:
    description: Pay the deposit
    examples: [pay the deposit, secure the booking, how do I pay, put money down]
    required: [depositAmount]
    optional: []
entities:
  eventDate: {type: date, description: Date of the meal}
  arrivalTime: {type: time, description: When guests arrive for drinks}
  sitDownTime: {type: time, description: When food is served}
  headcount: {type: integer, description: Total guests}
  vegans: {type: integer, description: How many guests are vegan}
  room:
    type: text
    description: Name of the room
    examples: [Garden Room, the Cellar, Library, Chef's Table, Orangery, Roof Terrace, Blue Salon, the Snug]
  hostName:
    type: text
    description: Name on the booking
    examples: [Beatriz Almeida, Kofi Mensah, Anneke de Vries, Rohan Gupta, Mina Farouk, Patrick Hsu, Olga Sokolova, Tama Ngata]
  menuStyle:
    type: choice
    description: How food is served
    values: [set menu, buffet, tasting, sharing]
  dietary:
    type: choice
    description: Allergens to avoid
    many: true
    values: [nuts, gluten, dairy, shellfish]
  ownCake: {type: boolean, description: Guests bring their own cake}
  depositAmount: {type: money, description: Deposit being paid}
