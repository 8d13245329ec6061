name: store_office_wholesale
description: Wholesale office supplies for business accounts
language: en
intents:
  place_order:
    description: Order supplies
    examples: [need to order paper, restock our toner, new purchase order, send us ten cases]
    required: [item, cases]
    optional: [company, required_date, contact_person]
  short_shipment:
    description: Report missing cases
    examples: [we were shorted, delivery incomplete, missing boxes, count is off]
    required: [cases_billed, cases_received]
    optional: [item, po, delivered_date]
  invoice_query:
    description: Ask about an invoice balance
    examples: [question on our invoice, we already paid, what do we owe, balance is wrong]
    required: [po]
    optional: [amount_paid, amount_due]
entities:
  item:
    type: text
    description: Product line
    examples: [copy paper, black toner, padded envelopes, whiteboard markers, lever arch files, paper towels, thermal labels, sticky notes]
  cases: {type: integer, description: Cases to order now}
  cases_billed: {type: integer, description: Cases on the original order}
  cases_received: {type: integer, description: Cases that actually came}
  po: {type: pattern, description: Purchase order number, pattern: 'PO\d{4,6}'}
  company:
    type: text
    description: Customer's business name
    examples: [Harlow & Finch, Brightside Dental, Okafor Logistics, Pinecrest School, Nakamura Design, Delta Freight Ltd, Two Rivers Clinic, Moss
        Legal]
  contact_person:
    type: text
    description: Who signs for deliveries
    examples: [Gwen Pritchard, Omar Haddad, Lucia Ferraro, Deepak Nair, Sven Olsson, Bea Thompson, Yuki Sato, Andre Baptiste]
  delivered_date: {type: date, description: Day the shipment came, prefer: past}
  required_date: {type: date, description: Day goods are needed}
  amount_paid: {type: money, description: Already paid}
  amount_due: {type: money, description: Still outstanding}
