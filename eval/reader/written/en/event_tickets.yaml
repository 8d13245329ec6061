name: event_tickets
description: Tickets for concerts, sport and theatre
language: en
intents:
  find_event:
    description: Look for something to see
    examples: [what's on, I'm bored this weekend, any gigs, find a show]
    required: []
    optional: [genre, town, on_date]
  buy:
    description: Buy tickets
    examples: [get me tickets, I'll take two, book seats, I want to go to that]
    required: [event, full_price]
    optional: [concessions, section, per_ticket, on_date, protect]
  transfer:
    description: Give tickets to someone else
    examples: [send my ticket to a friend, transfer tickets, 'I can''t go, give it to my brother', change the ticket holder]
    required: [to_email]
    optional: [event, from_email]
entities:
  event:
    type: text
    description: Name of the event or act
    examples: [Hamilton, Arctic Monkeys, Giants vs Dodgers, Swan Lake, Trevor Noah, The Lion King, Jazz in the Park, Billie Eilish, Lakers game,
      La Boheme, Monster Jam, Six Nations final]
  genre:
    type: choice
    description: Kind of event
    values:
      music: [concert, gig]
      sports: []
      theatre: [play]
      comedy: []
  town:
    type: text
    description: City
    examples: [London, Austin, LA, Manchester, Nashville, Vancouver, NYC, Cardiff, Oakland, Melbourne, Boston, Belfast]
  on_date: {type: date, description: Day of the event}
  full_price: {type: integer, description: Number of adult tickets}
  concessions: {type: integer, description: Number of child or senior tickets}
  section:
    type: choice
    description: Where to sit
    values:
      standing: [floor]
      stalls: [orchestra]
      balcony: [circle]
      box: []
  per_ticket: {type: money, description: Most to pay per ticket}
  protect: {type: boolean, description: Whether to add ticket insurance}
  from_email: {type: email, description: Current holder's email}
  to_email: {type: email, description: New holder's email}
