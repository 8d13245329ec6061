name: store_golf_shop
description: Golf equipment retailer
language: en
intents:
  order_clubs:
    description: Buy clubs or balls
    examples: [new driver please, order irons, buy a putter, need golf balls]
    required: [club]
    optional: [flex_wanted, loft, dozens]
  wrong_spec:
    description: Exchange a wrong specification
    examples: [wrong shaft, it's the wrong flex, not the spec I ordered, swap the shaft]
    required: [flex_wanted]
    optional: [flex_got, club, order_tag]
  book_fitting:
    description: Book a club fitting
    examples: [get fitted, book a fitting, launch monitor session, try some clubs]
    required: [session_day, session_time]
    optional: [golfer, handicap]
entities:
  club:
    type: text
    description: Club or set
    examples: [Stealth driver, forged irons, mallet putter, sand wedge, 3 wood, hybrid, junior set, blade putter]
  flex_got:
    type: choice
    description: Shaft flex received
    values:
      senior: []
      regular: []
      stiff: []
      ladies: []
  flex_wanted:
    type: choice
    description: Shaft flex wanted
    values:
      senior: []
      regular: []
      stiff: []
      ladies: []
  loft: {type: number, description: Loft in degrees}
  dozens: {type: integer, description: Dozens of balls}
  handicap: {type: number, description: Player's handicap}
  session_day: {type: date, description: Fitting day}
  session_time: {type: time, description: Fitting time}
  golfer:
    type: text
    description: Player's name
    examples: [Alan Prentice, Soo-jin Bae, Rory Gallagher, Neha Kapoor, Chuck Delaney, Birgit Holm, Sipho Dlamini, Tony Russo]
  order_tag: {type: pattern, description: Order tag, pattern: 'GF\d{5}'}
