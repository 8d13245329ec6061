name: photo_studio
description: A photographer's bookings
language: en
intents:
  book_shoot:
    description: Book a photo session
    examples: [I need a photographer, family portraits, headshots for work, are you free for our wedding]
    required: [occasion, shoot_date]
    optional: [venue, headcount, start, finish, deposit, publish]
  order_prints:
    description: Order prints
    examples: [I'd like some prints, order from my gallery, get one framed, canvas of our photo]
    required: [gallery]
    optional: [prints, print_size, framed]
entities:
  occasion:
    type: choice
    description: Kind of shoot
    values: [wedding, family, headshots, newborn, graduation, product]
  shoot_date: {type: date, description: Day of the shoot}
  venue:
    type: text
    description: Where it takes place
    examples: [Hyde Park, the Old Barn, Baker Beach, City Hall, Kew Gardens, St Anne's Church, Rosewood Manor, the rooftop, Trinity College, Studio
        B, Lake Merritt, Pier 39]
  headcount: {type: integer, description: People photographed}
  start: {type: time, description: Start time}
  finish: {type: time, description: End time}
  deposit: {type: money, description: Deposit to pay now}
  publish: {type: boolean, description: Whether photos may be shown in the portfolio}
  gallery: {type: pattern, description: Gallery code, pattern: '[a-z]{4}-\d{4}'}
  prints: {type: integer, description: Number of prints}
  print_size:
    type: choice
    description: Print size
    values: [6x4, 8x10, 12x16, poster]
  framed: {type: boolean, description: Whether prints are framed}
