name: bookshop
description: An online bookshop
language: en
intents:
  order_book:
    description: Order a book
    examples: [I'm after a book, do you have this in stock, order me a copy, something for my book club]
    required: [book]
    optional: [author, binding, how_many, gift_wrap, ship_to]
  wrong_book:
    description: Put right a wrong delivery
    examples: [you sent the wrong book, this isn't what I ordered, wrong title arrived, mix-up with my order]
    required: [got_title, book]
    optional: [order_num]
entities:
  book:
    type: text
    description: Title the customer wants
    examples: [Middlemarch, The Hobbit, Beloved, Sapiens, Wolf Hall, Normal People, Dune Messiah, The Gruffalo, Educated, Pachinko, Salt Fat Acid
        Heat, Catch-22]
  got_title:
    type: text
    description: Title that arrived by mistake
    examples: [Moby Dick, Twilight, Atomic Habits, Emma, The Road, Gone Girl, Ulysses, Tax Law 2025, Matilda, Circe, War and Peace, Bridget Jones]
  author:
    type: text
    description: Author
    examples: [George Eliot, Tolkien, Toni Morrison, Harari, Hilary Mantel, Sally Rooney, Frank Herbert, Julia Donaldson, Tara Westover, Min Jin
        Lee, Samin Nosrat, Heller]
  binding:
    type: choice
    description: Format
    values:
      paperback: []
      hardback: [hardcover]
      ebook: [kindle]
      audiobook: []
  how_many: {type: integer, description: Copies}
  gift_wrap: {type: boolean, description: Whether to gift wrap}
  ship_to:
    type: text
    description: Delivery address
    examples: [4 Larkspur Way, 221 Hudson St, 19 Abbey Gardens, Flat 6 Dean House, 750 Pearl Ave, 2 The Green, 98 Cliff Road, 31 Wren Street,
      1600 Oak Blvd, 5 School Lane, 47 Marine Parade, 12 Rue Close]
  order_num: {type: pattern, description: Order number, pattern: 'BK\d{6}'}
