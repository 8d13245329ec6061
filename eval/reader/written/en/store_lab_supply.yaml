name: store_lab_supply
description: Laboratory consumables supplier
language: en
intents:
  order_consumables:
    description: Order lab supplies
    examples: [order pipette tips, need more gloves, buy reagents, restock the lab]
    required: [article, cases]
    optional: [sterile, requester, required_by]
  cold_chain:
    description: Report a temperature excursion
    examples: [dry ice was gone, arrived thawed, cold chain broken, logger alarmed]
    required: [article]
    optional: [temp_logged, temp_spec, received_on, order_no]
  get_documents:
    description: Request certificates
    examples: [need the CoA, send the SDS, certificate please, paperwork for this lot]
    required: [lot_no]
    optional: [documents, send_to]
entities:
  article:
    type: text
    description: Product
    examples: [filter tips, nitrile gloves, Taq polymerase, petri dishes, fetal bovine serum, cryovials, PCR plates, trypsin]
  cases: {type: integer, description: Cases to order}
  sterile: {type: boolean, description: Must be sterile}
  temp_logged: {type: number, description: 'Temperature recorded, Celsius'}
  temp_spec: {type: number, description: 'Highest permitted temperature, Celsius'}
  received_on: {type: date, description: Day of receipt, prefer: past}
  required_by: {type: date, description: Day it is required}
  lot_no: {type: pattern, description: Lot number, pattern: 'LOT\d{5}'}
  order_no: {type: pattern, description: Order number, pattern: 'LS\d{7}'}
  documents:
    type: choice
    description: Documents
    values:
      CoA: []
      SDS: []
      origin certificate: []
    many: true
  send_to: {type: email, description: Email for documents}
  requester:
    type: text
    description: Person ordering
    examples: [Ines Carvalho, Wei Zhang, Tom Okoye, Farah Nasser, Jonas Lindgren, Meera Iyer, Paul Duchamp, Ruth Kiplagat]
