name: desk_audiobook_club
description: Audiobook membership
language: en
intents:
  swap_title:
    description: Return a title for another
    examples: [return this audiobook, swap my book, didn't like the narrator, exchange a title]
    required: [returned_title]
    optional: [replacement_title, bought]
  gift:
    description: Give a membership
    examples: [gift a membership, send a book as a present, gift subscription, buy for my dad]
    required: [giftee, gift_months]
    optional: [giftee_email, send_on]
  membership:
    description: Pause or change membership
    examples: [pause my membership, change my plan, too many credits, switch to annual]
    required: [new_plan]
    optional: [pause_months, keep_credits]
  recommend:
    description: Get recommendations
    examples: [what should I listen to, recommend a book, update my interests, suggest something]
    required: [genres]
    optional: []
entities:
  returned_title:
    type: text
    description: Book being given back
    examples: [Project Hail Mary, The Salt Path, Wolf Hall, Atomic Habits, Dune, Lessons in Chemistry, The Hobbit, Sapiens]
  replacement_title:
    type: text
    description: Book wanted instead
    examples: [Piranesi, Born a Crime, The Thursday Murder Club, Circe, Educated, Small Things Like These, Pachinko, Rebecca]
  bought: {type: date, description: When the title was bought, prefer: past}
  giftee:
    type: text
    description: Who gets the gift
    examples: [Walter Ng, Carmela Russo, Isaac Mbeki, Greta Olsson, Parveen Akhtar, Joe Tuiasosopo, Nell Harding, Andrei Popa]
  giftee_email: {type: email, description: Their email}
  send_on: {type: date, description: When the gift is delivered}
  gift_months: {type: integer, description: Length of the gift}
  pause_months: {type: integer, description: Length of the pause}
  new_plan:
    type: choice
    description: Plan wanted
    values: [lite, standard, annual]
  keep_credits: {type: boolean, description: Keep unused credits instead of a refund}
  genres:
    type: choice
    description: Favourite genres
    many: true
    values: [crime, history, sci-fi, romance, memoir]
