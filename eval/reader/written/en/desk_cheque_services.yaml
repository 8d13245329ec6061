name: desk_cheque_services
description: Cheque books, stops and deposits
language: en
intents:
  stop_cheque:
    description: Stop a cheque
    examples: [stop a cheque, cancel a check I wrote, my cheque got lost in the post, block that check]
    required: [cheque_no]
    optional: [written_on, made_out_to, face_value]
  order_book:
    description: Order a cheque book
    examples: [I need a new cheque book, ran out of checks, send more cheques, reorder checks]
    required: [books]
    optional: [collect_on, branch, large_print]
  deposit_query:
    description: Ask about a cheque paid in
    examples: [has my cheque cleared, deposit is wrong, I paid a check in, funds not showing]
    required: [deposited_on]
    optional: [face_value, credited]
entities:
  cheque_no: {type: pattern, description: Six digit cheque number, pattern: '\d{6}'}
  written_on: {type: date, description: Date the customer wrote the cheque, prefer: past}
  deposited_on: {type: date, description: Date a cheque was paid in, prefer: past}
  collect_on: {type: date, description: Day to pick up the new book}
  made_out_to:
    type: text
    description: Payee on the cheque
    examples: [Dunmore Roofing, Anil Kapadia, Greenway School, Rosa Jimenez, Pike & Sons, Hye-jin Park, Lakeside Marina, Walter Brandt]
  face_value: {type: money, description: Amount written on the cheque}
  credited: {type: money, description: Amount that actually reached the account}
  books: {type: integer, description: Number of cheque books}
  branch:
    type: text
    description: Branch for collection
    examples: [Market Square, Oakville, King Street, Northgate Mall, Didsbury, Union Station, Bay Ridge, Clifton Village]
  large_print: {type: boolean, description: Needs large print cheques}
