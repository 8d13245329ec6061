name: desk_cruise_desk
description: Cruise guest services
language: en
intents:
  book_cruise:
    description: Book a voyage
    examples: [book a cruise, sail the Caribbean, cabin for two, cruise in summer]
    required: [itinerary, embark]
    optional: [guests, stateroom_requested, dining]
  upgrade_room:
    description: Change stateroom
    examples: [upgrade my cabin, move to a balcony, cheaper room, change stateroom]
    required: [stateroom_requested]
    optional: [stateroom_assigned, bid]
  shore_trip:
    description: Book an excursion
    examples: [book an excursion, shore tour, things to do in port, snorkel trip]
    required: [excursion]
    optional: [excursion_guests]
  packages:
    description: Manage onboard packages
    examples: [add the drinks package, buy wifi, remove a package, spa pass]
    required: [onboard]
    optional: []
entities:
  itinerary:
    type: text
    description: Voyage
    examples: [Norwegian Fjords, Western Caribbean, Greek Isles, Alaska Inside Passage, Baltic Capitals, Canary Islands, Panama Canal, Japan Explorer]
  embark: {type: date, description: Sailing date}
  guests: {type: integer, description: Guests on the booking}
  excursion_guests: {type: integer, description: Guests going on the excursion}
  stateroom_assigned:
    type: choice
    description: Room they have
    values: [interior, oceanview, balcony, suite]
  stateroom_requested:
    type: choice
    description: Room they want
    values: [interior, oceanview, balcony, suite]
  bid: {type: money, description: Amount offered for an upgrade}
  excursion:
    type: text
    description: Shore excursion
    examples: [glacier hike, reef snorkel, old town walk, whale watching, vineyard lunch, zip line, Mayan ruins tour, kayak safari]
  onboard:
    type: choice
    description: Packages
    many: true
    values: [drinks, wifi, spa, photos]
  dining:
    type: choice
    description: Dinner sitting
    values: [early, late]
