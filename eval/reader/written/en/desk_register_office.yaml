name: desk_register_office
description: Certificates and ceremonies at the register office
language: en
intents:
  order_certificate:
    description: Order a certificate copy
    examples: [copy of a birth certificate, replacement marriage certificate, order a death certificate, need a certified copy]
    required: [record_type, subject_name]
    optional: [event_date, num_copies, priority]
  register_birth:
    description: Register a new baby
    examples: [register my baby, birth registration, register our son, appointment to register a birth]
    required: [event_date, appointment]
    optional: [subject_name, birthplace, parents_married]
  book_ceremony:
    description: Book a wedding
    examples: [book a wedding, civil ceremony, get married at the town hall, civil partnership date]
    required: [ceremony_date]
    optional: [guest_total, applicant_name]
entities:
  record_type:
    type: choice
    description: Kind of record
    values: [birth, marriage, death]
  subject_name:
    type: text
    description: Person named on the record
    examples: [Arthur Penhaligon, Mei Lin Wong, Oluwadamilola Ade, Rosa Esposito, Ivan Petrenko, Nora Quigley, Zayn Hussain, Edith Blum]
  applicant_name:
    type: text
    description: Person making the request
    examples: [Clare Dunn, Mohammed Rafiq, Sunniva Berg, George Antoniou, Patience Moyo, Lena Fischer, Raul Medina, Aoife Walsh]
  event_date: {type: date, description: 'When the birth, marriage or death took place', prefer: past}
  appointment: {type: date, description: Registration appointment}
  ceremony_date: {type: date, description: Wedding date}
  birthplace:
    type: text
    description: Where the baby was born
    examples: [St Thomas' Hospital, Royal Infirmary, Queen Mary's, Rosie Birth Centre, City General, Whittington, Ormskirk Hospital, Princess
        Anne]
  num_copies: {type: integer, description: Certificates wanted}
  guest_total: {type: integer, description: Wedding guests}
  priority: {type: boolean, description: Next day service}
  parents_married: {type: boolean, description: Parents are married to each other}
