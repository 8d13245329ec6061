name: help_handyman
description: A handyman service for assembly, mounting and small repairs
language: en
intents:
  book_visit:
    description: Book a handyman
    examples: [I need something assembled, can someone put up shelves, book a handyman, I have a small job]
    required: [thing, site_address, visit_day]
    optional: [arrival, workers, has_ladder]
  redo_work:
    description: Have an earlier job put right
    examples: [the shelf fell down, your man did a bad job, it is wobbling already, somebody needs to come back]
    required: [job_ref]
    optional: [thing, done_on, visit_day, arrival]
  query_bill:
    description: Question an invoice
    examples: [the bill is higher than the quote, I was overcharged, explain this invoice, the price is wrong]
    required: [job_ref]
    optional: [quoted, billed, done_on]
entities:
  thing:
    type: text
    description: What is being assembled, mounted or fixed
    examples: [wardrobe, bunk bed, curtain rail, bathroom mirror, garden gate, floating shelves, standing desk, kitchen tap]
  site_address:
    type: text
    description: Address of the job
    examples: [6 Birch Way, 410 Lincoln Avenue, Flat 12 Dover House, 88 Cross Street, 3 Mill Cottages, 1500 Lake Road, 27 Abbey Walk, 64 Park Rise]
  job_ref: {type: pattern, pattern: 'J\d{5}', description: Job reference}
  visit_day: {type: date, description: Day the handyman should come}
  done_on: {type: date, prefer: past, description: Day the earlier job was carried out}
  arrival: {type: time, description: Arrival time}
  workers: {type: integer, description: Number of workers to send}
  quoted: {type: money, description: Price that was quoted}
  billed: {type: money, description: Price on the invoice}
  has_ladder: {type: boolean, description: Whether the customer has a ladder on site}
