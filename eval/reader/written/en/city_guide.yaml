name: city_guide
description: Things to see in a university town
language: en
intents:
  find_attraction:
    description: Look for somewhere to visit
    examples: [what is there to see, any museums, I want to go sightseeing, tell me about the castle]
    required: []
    optional: [attraction_type, part_of_town, attraction, free_entry]
  book_tour:
    description: Book a guided tour
    examples: [book a tour, is there a guide, reserve places on the walk, can we join a tour]
    required: [attraction, tour_day, group_size]
    optional: [tour_time, language]
entities:
  attraction:
    type: text
    description: Name of the place
    examples: [Kettle's Yard, the Botanic Garden, Queens' College, All Saints Church, Castle Mound, the Corn Exchange, Whipple Museum, Jesus Green
        Lido, the Round Church, Scott Polar, Cherry Hinton Park, Club Salsa]
  attraction_type:
    type: choice
    description: Kind of place
    values:
      museum: [gallery]
      college: []
      park: []
      nightclub: []
      theatre: []
      swimming pool: []
      architecture: []
      boat: []
  part_of_town:
    type: choice
    description: Area
    values:
      centre: [center]
      north: []
      south: []
      east: []
      west: []
  free_entry: {type: boolean, description: Whether entry must be free}
  tour_day: {type: date, description: Day of the tour}
  tour_time: {type: time, description: Time of the tour}
  group_size: {type: integer, description: People on the tour}
  language:
    type: choice
    description: Language of the tour
    values: [english, german, japanese, italian]
