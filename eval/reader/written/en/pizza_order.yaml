name: pizza_order
description: Takeaway and delivery from a pizzeria
language: en
intents:
  order:
    description: Order pizza
    examples: [I want a pizza, can I place an order, 'we''re starving, send food', two large pepperoni]
    required: [size]
    optional: [toppings, crust, quantity, service, address, ready_at, tip, leave_off]
  complain:
    description: Complain about an order
    examples: [my pizza was cold, you sent the wrong order, it's an hour late, something's missing]
    required: [ticket]
    optional: []
entities:
  size:
    type: choice
    description: Pizza size
    values:
      small: [personal]
      medium: []
      large: []
      family: [extra large]
  toppings:
    type: choice
    description: Toppings
    many: true
    values: [pepperoni, mushrooms, olives, ham, pineapple, onions, jalapenos, sausage, peppers]
  crust:
    type: choice
    description: Crust
    values:
      thin: []
      deep dish: [pan]
      stuffed: []
      gluten free: []
  quantity: {type: integer, description: Number of pizzas}
  service:
    type: choice
    description: Delivery or collection
    values:
      delivery: []
      pickup: [collection, carryout]
  address:
    type: text
    description: Delivery address
    examples: [22 Vine St, 4 Abbey Road, Room 310 Baker Hall, 908 Grand Ave, 15 Park Row, 61 Oak Drive, Apt 7C 40 Bay St, 2 Mews Court, 1450 Route
        9, 73 Castle Hill, 5 Poplar Way, 118 Front Street]
  ready_at: {type: time, description: When it should be ready}
  tip: {type: money, description: Tip for the driver}
  leave_off: {type: boolean, description: Whether to leave it at the door without knocking}
  ticket: {type: pattern, description: Order ticket, pattern: 'P\d{4}'}
