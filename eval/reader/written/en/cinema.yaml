name: cinema
description: Film times and tickets
language: en
intents:
  showtimes:
    description: Find out what is showing
    examples: [what's on tonight, times for the new Bond, is it in IMAX, any kids' films]
    required: []
    optional: [film, cinema, show_day, screen_type]
  book_seats:
    description: Book seats
    examples: [book tickets, two for the late show, reserve seats, get us in]
    required: [film, show_day, show_time, seats]
    optional: [cinema, screen_type, snacks, subtitled]
entities:
  film:
    type: text
    description: Film title
    examples: [Dune, Paddington, Oppenheimer, Inside Out 2, The Long Road, Wicked, Little Women, Gladiator II, Spirited Away, Knives Out, Barbie,
      A Quiet Place]
  cinema:
    type: text
    description: Which cinema
    examples: [Odeon Leicester Square, AMC Mercado, the Ritzy, Century 16, Vue Islington, Regal Hacienda, the Roxie, Cineworld, Everyman, Alamo
        Drafthouse, the Plaza, Picturehouse Central]
  show_day: {type: date, description: Day of the showing}
  show_time: {type: time, description: Time of the showing}
  seats: {type: integer, description: Number of seats}
  screen_type:
    type: choice
    description: Format
    values:
      regular: [2d]
      3d: []
      imax: []
  snacks:
    type: choice
    description: Snacks
    many: true
    values:
      popcorn: []
      nachos: []
      soda: [coke]
      hot dog: []
      ice cream: []
  subtitled: {type: boolean, description: Whether subtitles are needed}
