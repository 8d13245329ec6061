name: desk_theatre_box
description: Theatre box office
language: en
intents:
  buy_seats:
    description: Buy tickets
    examples: [tickets for the play, two seats on Friday, book the musical, any seats left]
    required: [show, perf_date]
    optional: [full_price, concessions, area, curtain, access]
  exchange:
    description: Exchange tickets
    examples: [swap my tickets, change the date, move to better seats, can't come that night]
    required: [perf_date]
    optional: [ticket_date, area_held, area]
  preorder:
    description: Pre-order for the interval
    examples: [interval drinks, order a programme, preorder ice cream, add drinks]
    required: [interval]
    optional: []
entities:
  show:
    type: text
    description: Production
    examples: [Twelfth Night, The Crucible, Wicked, A Doll's House, Swan Lake, The Mousetrap, Hadestown, Waiting for Godot]
  perf_date: {type: date, description: Performance wanted}
  ticket_date: {type: date, description: Date on the tickets held}
  curtain: {type: time, description: Start time}
  full_price: {type: integer, description: Adult tickets}
  concessions: {type: integer, description: Reduced tickets}
  area:
    type: choice
    description: Seating wanted
    values: [stalls, circle, balcony, box]
  area_held:
    type: choice
    description: Seating on the tickets held
    values: [stalls, circle, balcony, box]
  access: {type: boolean, description: Needs step-free seats}
  interval:
    type: choice
    description: Interval order
    many: true
    values: [wine, ice cream, programme, coffee]
