name: store_used_books
description: Second-hand and textbook seller
language: en
intents:
  find_copy:
    description: Buy a book
    examples: [do you have this book, order a textbook, looking for a copy, buy a first edition]
    required: [book]
    optional: [writer, edition_needed, grade]
  buyback:
    description: Sell books to the shop
    examples: [sell my textbooks, buyback quote, will you buy these, trade in books]
    required: [book]
    optional: [buyback_price]
  rental_extension:
    description: Extend a rental
    examples: [extend my rental, keep it longer, new due date, need more time]
    required: [extend_to]
    optional: [due_back, rental_id]
  wrong_edition:
    description: Report the wrong edition
    examples: [this is the old edition, wrong edition sent, not the one listed, need the newer one]
    required: [edition_needed]
    optional: [edition_sent, book]
entities:
  book:
    type: text
    description: Title
    examples: [Organic Chemistry, Middlemarch, Principles of Economics, The Salt Road, Linear Algebra Done Simply, Human Anatomy, A Winter Harbour,
      Contract Law]
  writer:
    type: text
    description: Author
    examples: [Paula Bruice, George Eliot, Amit Ghosh, Helen Dunmore, Tomas Lindqvist, Ama Owusu, R. K. Narayan, Jane Hirsch]
  edition_sent: {type: integer, description: Edition received}
  edition_needed: {type: integer, description: Edition required}
  grade:
    type: choice
    description: Condition
    values:
      like new: []
      good: []
      acceptable: []
  buyback_price: {type: money, description: Agreed buyback price}
  due_back: {type: date, description: Present due date}
  extend_to: {type: date, description: Requested due date}
  rental_id: {type: pattern, description: Rental id, pattern: 'RN\d{6}'}
