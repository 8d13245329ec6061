name: store_food_courier
description: Restaurant delivery app support
language: en
intents:
  late_order:
    description: Ask about a late order
    examples: [where's my food, order is late, driver isn't moving, still waiting]
    required: [restaurant]
    optional: [placed_at, promised_at]
  wrong_food:
    description: Report wrong or missing food
    examples: [wrong order, item missing, this isn't mine, they forgot my side]
    required: [dish_ordered]
    optional: [dish_received, restaurant, compensation]
  change_dropoff:
    description: Change the drop-off
    examples: [wrong address, deliver to my office, change drop off, leave at door]
    required: [dropoff]
    optional: [contactless, mobile]
  reorder:
    description: Place an order
    examples: [order again, get me the same, new order, I want to order dinner]
    required: [restaurant, dish_ordered]
    optional: [portions, dropoff]
entities:
  restaurant:
    type: text
    description: Restaurant
    examples: [Golden Wok, Taco Loco, Saffron House, Burger Barn, Pho 88, Nonna's Kitchen, Seoul Bowl, The Falafel Stop]
  dish_ordered:
    type: text
    description: Dish the customer asked for
    examples: [pad thai, lamb biryani, veggie burger, carnitas burrito, beef pho, mushroom risotto, bibimbap, halloumi wrap]
  dish_received:
    type: text
    description: Dish that came by mistake
    examples: [chicken wings, shrimp fried rice, bacon cheeseburger, fish tacos, caesar salad, pork dumplings, lasagna, butter chicken]
  placed_at: {type: time, description: When the order was placed}
  promised_at: {type: time, description: Delivery time shown in the app}
  dropoff:
    type: text
    description: Drop-off address
    examples: ['90 King St, Unit 12', 455 Market Street, 8 Rowan Gardens, 1 Campus Way, 62 Dock Road, 300 E 9th St, 17 Linden Ave, 24 Foundry
        Lane]
  contactless: {type: boolean, description: Leave at the door}
  portions: {type: integer, description: Number of portions}
  compensation:
    type: choice
    description: Compensation
    values:
      refund: []
      app credit: []
      redelivery: []
  mobile: {type: phone, description: Number for the driver}
