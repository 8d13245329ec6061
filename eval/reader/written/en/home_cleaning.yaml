name: home_cleaning
description: Domestic cleaning visits
language: en
intents:
  book_clean:
    description: Book a cleaner
    examples: [my place is a tip, book a cleaner, I need a deep clean, someone to do the house]
    required: [clean_date]
    optional: [kind, beds, baths, hours, tasks, frequency, arrive, supplies, cleaner]
  feedback:
    description: Comment on a past clean
    examples: [the cleaner missed the bathroom, she was fantastic, leave a review, not happy with the clean]
    required: [stars]
    optional: [cleaner, last_visit]
entities:
  kind:
    type: choice
    description: Kind of clean
    values:
      regular: []
      deep: []
      move out: [end of tenancy]
  beds: {type: integer, description: Bedrooms}
  baths: {type: number, description: Bathrooms}
  hours: {type: number, description: Hours booked}
  tasks:
    type: choice
    description: Extra tasks
    many: true
    values: [oven, fridge, windows, ironing, laundry, carpets]
  frequency:
    type: choice
    description: How often
    values:
      once: [one-off]
      weekly: []
      fortnightly: [every two weeks]
      monthly: []
  clean_date: {type: date, description: Day of the clean}
  arrive: {type: time, description: Arrival time}
  supplies: {type: boolean, description: Whether the cleaner brings products}
  cleaner:
    type: text
    description: Cleaner's name
    examples: [Magda, Rosa, Blessing, Tina, Joao, Irina, Marlene, Sunita, Kayla, Dorota, Luis, Comfort]
  last_visit: {type: date, description: Day of the past clean, prefer: past}
  stars: {type: integer, description: Rating out of five}
