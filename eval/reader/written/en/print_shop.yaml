name: print_shop
description: Printing and custom merchandise
language: en
intents:
  print_order:
    description: Order printing
    examples: [I need some flyers, print my business cards, quote for posters, can you run off some booklets]
    required: [product_type, copies]
    optional: [paper_size, double_sided, finishing, due, headline, proof_to]
  reprint:
    description: Have a faulty job redone
    examples: [the colours are wrong, half are smudged, redo my order, there's a misprint]
    required: [job_no]
    optional: [bad_copies, due]
entities:
  product_type:
    type: choice
    description: What is printed
    values:
      flyers: [leaflets]
      business cards: []
      posters: []
      booklets: []
      stickers: []
  copies: {type: integer, description: Quantity to print}
  bad_copies: {type: integer, description: How many are faulty}
  paper_size:
    type: choice
    description: Size
    values: [A3, A4, A5, letter]
  double_sided: {type: boolean, description: Whether both sides are printed}
  finishing:
    type: choice
    description: Finishing
    many: true
    values: [laminate, staple, fold, rounded corners, gloss]
  due: {type: date, description: When it is needed}
  headline:
    type: text
    description: Main line of text
    examples: [Grand Opening, Lost Cat, Vote for Dana, Summer Fete, Half Price Sale, Open Mic Night, Save Our Library, Now Hiring, Quiz Night,
      Yard Sale Sunday, Free Tasting, Class of 2027]
  proof_to: {type: email, description: Where the proof is sent}
  job_no: {type: pattern, description: Job number, pattern: 'J\d{5}'}
