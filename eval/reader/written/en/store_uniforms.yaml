name: store_uniforms
description: Workwear and team kit supplier
language: en
intents:
  bulk_order:
    description: Order branded clothing
    examples: [need polos for staff, team kit order, order hi-vis, branded hoodies]
    required: [garment]
    optional: [mens, womens, logo_text, placement, in_hands]
  proof_change:
    description: Change the artwork proof
    examples: [logo is wrong on the proof, change the wording, move the logo, fix the artwork]
    required: [job]
    optional: [logo_text, placement]
  misprint:
    description: Report faulty printing
    examples: [print is peeling, misspelled, embroidery is crooked, wrong colour thread]
    required: [job]
    optional: [faulty_count, arrived]
entities:
  garment:
    type: text
    description: Garment
    examples: [polo shirts, hi-vis vests, chef jackets, hoodies, scrub tops, softshells, football jerseys, aprons]
  mens: {type: integer, description: Men's pieces}
  womens: {type: integer, description: Women's pieces}
  faulty_count: {type: integer, description: Pieces with faults}
  logo_text:
    type: text
    description: Wording to print
    examples: [Baxter Plumbing, Riverside Otters, Cafe Lumen, Northside Vets, Event Crew, Hill Street Garage, St Anne's Choir, Peak Roofing]
  placement:
    type: choice
    description: Print positions
    values:
      chest: []
      back: []
      sleeve: []
      collar: []
    many: true
  in_hands: {type: date, description: Date needed}
  arrived: {type: date, description: Date received, prefer: past}
  job: {type: pattern, description: Job number, pattern: 'U-\d{5}'}
  contact:
    type: text
    description: Contact person
    examples: [Denise Baxter, Arjun Malhotra, Pat Kearney, Yolanda Cruz, Stefan Wojcik, Mina Haddad, Greg Tull, Aroha Ngata]
