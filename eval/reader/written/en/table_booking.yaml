name: table_booking
description: Restaurant search and reservations
language: en
intents:
  find_restaurant:
    description: Look for somewhere to eat
    examples: ['I''m hungry, any ideas', recommend a restaurant, where's good for dinner, something cheap nearby]
    required: []
    optional: [cuisine, area, price, dietary, outdoor]
  book_table:
    description: Reserve a table
    examples: [book a table, can you get us in, reservation for tonight, table for two]
    required: [restaurant, party, dine_on, dine_at]
    optional: [under_name, outdoor]
entities:
  restaurant:
    type: text
    description: Name of the restaurant
    examples: [Golden Wok, Casa Lupe, The Copper Kettle, Nonna's, Saffron House, Le Petit Zinc, Harbor Grill, Sushi Ren, Olive & Thyme, Big Al's,
      Curry Garden, Mama Afrika]
  cuisine:
    type: text
    description: Kind of food
    examples: [Italian, thai, Mexican, seafood, indian, Korean, French, barbecue, Lebanese, sushi, Ethiopian, tapas]
  area:
    type: text
    description: Neighbourhood or town
    examples: [Soho, downtown, the Mission, Shoreditch, Palo Alto, Old Town, Brooklyn, the waterfront, Chinatown, Northside, San Jose, Midtown]
  price:
    type: choice
    description: Price range
    values:
      cheap: [inexpensive]
      moderate: [mid-range]
      expensive: [upscale]
  party: {type: integer, description: Number of diners}
  dine_on: {type: date, description: Day of the meal}
  dine_at: {type: time, description: Time of the meal}
  dietary:
    type: choice
    description: Dietary needs
    many: true
    values: [vegan, vegetarian, halal, gluten free, kosher]
  outdoor: {type: boolean, description: Whether to sit outside}
  under_name:
    type: text
    description: Name for the booking
    examples: [Johnson, Patel, Amy, Kowalski, Mr Reyes, Fatima, O'Brien, Chris, Nakamura, Dubois, Ms Green, Lars]
