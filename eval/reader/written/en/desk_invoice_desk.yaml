name: desk_invoice_desk
description: Accounts payable desk for suppliers
language: en
intents:
  chase_invoice:
    description: Chase an unpaid invoice
    examples: [when will you pay, invoice is overdue, chasing payment, only part paid]
    required: [invoice_ref]
    optional: [supplier, issued, promised, invoiced_sum, received_sum]
  change_terms:
    description: Ask for other payment terms
    examples: [shorter payment terms, change our terms, get paid sooner, early payment discount]
    required: [days_requested]
    optional: [days_agreed]
  remittance:
    description: Set where payment advice goes
    examples: [send remittance advice, change our accounts email, update our contact, payment notifications]
    required: [advice_email]
    optional: [contact_name, currency]
entities:
  supplier:
    type: text
    description: Supplier company
    examples: [Brightwell Packaging, Osei Catering, Nordic Timber AB, Patel Print, Clearview Windows, Marquez Freight, Two Rivers Dairy, Lumen
        Electrical]
  contact_name:
    type: text
    description: Supplier's accounts contact
    examples: [Hilary Stokes, Chidi Anozie, Lotte Jansen, Manoj Kumar, Teresa Gil, Brian Yeo, Salome Beridze, Ned Farrow]
  invoice_ref: {type: pattern, description: Invoice number, pattern: 'INV-\d{4}'}
  issued: {type: date, description: Invoice date, prefer: past}
  promised: {type: date, description: Agreed payment date}
  invoiced_sum: {type: money, description: Invoice total}
  received_sum: {type: money, description: Paid so far}
  days_agreed: {type: integer, description: 'Payment terms now, in days'}
  days_requested: {type: integer, description: 'Terms asked for, in days'}
  advice_email: {type: email, description: Address for remittance advice}
  currency:
    type: choice
    description: Currency to pay in
    values: [pounds, euros, dollars]
