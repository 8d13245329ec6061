name: desk_postal_redirect
description: Post office redirection and PO boxes
language: en
intents:
  redirect:
    description: Redirect mail
    examples: [redirect my post, forward mail to my new house, mail forwarding, I'm moving]
    required: [from_address, to_address]
    optional: [begin_on, months, extra_name]
  po_box:
    description: Rent a PO box
    examples: [rent a PO box, private mailbox, box at the post office, need a box number]
    required: [box_size]
    optional: [office]
  claim_loss:
    description: Claim for a lost item
    examples: [parcel never arrived, claim for lost post, compensation, letter went missing]
    required: [contents]
    optional: [posted_on, worth, signed_for]
entities:
  from_address:
    type: text
    description: Old address
    examples: [3 Weir Street, 71 Dale Road, 'Flat 5, Cable House', 220 Oak Ave, 9 Priory Walk, 46 North Parade, 18 Sandy Lane, 605 Hill St]
  to_address:
    type: text
    description: New address
    examples: [12 Linnet Close, 84 Bay Road, 2 Tower Court, 990 Lake Drive, 'Ivy Cottage, Rye', 37 Union Place, 5 Brook End, 140 West End Ave]
  extra_name:
    type: text
    description: Another person whose mail moves
    examples: [Nadia Roche, Peter Lau, Sade Coker, Imre Balog, Clara Diaz, Anwar Hussain, Tess Moody, Jon Eide]
  begin_on: {type: date, description: Redirection start}
  posted_on: {type: date, description: When the item was sent, prefer: past}
  months: {type: integer, description: Length of the redirection}
  box_size:
    type: choice
    description: Box size
    values: [letter, parcel]
  office:
    type: text
    description: Post office
    examples: [Main Street, Hillside, Central, Docklands, Fairview, Market Place, Eastgate, University]
  contents:
    type: text
    description: What was in it
    examples: [wool scarf, signed contract, vinyl record, birthday card, silver earrings, camera lens, house keys, textbook]
  worth: {type: money, description: Value}
  signed_for: {type: boolean, description: Sent by a tracked service}
