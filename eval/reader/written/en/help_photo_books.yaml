name: help_photo_books
description: Customer care for an online shop of photo books and photo gifts
language: en
intents:
  track_order:
    description: Find out when an order will arrive
    examples: [where is my photo book, has my order been printed, nothing has arrived, when will it ship]
    required: [orderId]
    optional: [product, orderedOn, neededBy]
  reprint:
    description: Have a faulty or wrong product made again
    examples: [the pages are blurry, it came with the wrong finish, please print it again, my canvas arrived damaged]
    required: [orderId, product]
    optional: [finishReceived, finishWanted, neededBy]
  order_copies:
    description: Buy more copies of a project
    examples: [I want another copy, can I reorder my calendar, print two more, order extras for the family]
    required: [product, copies]
    optional: [finishWanted, recipient, neededBy]
  refund:
    description: Get money back
    examples: [I want a refund, you overcharged me, give me my money back, my discount was not applied]
    required: [orderId]
    optional: [amountPaid, refundAsked]
entities:
  orderId: {type: pattern, pattern: 'PB-\d{6}', description: Order number}
  product:
    type: text
    description: The photo product concerned
    examples: [wedding album, wall calendar, canvas print, baby book, photo mug, thank you cards, travel journal, framed collage]
  orderedOn: {type: date, prefer: past, description: When the order was placed}
  neededBy: {type: date, description: When the customer must have it}
  finishReceived: {type: choice, description: Paper finish that arrived, values: [matte, glossy, satin]}
  finishWanted: {type: choice, description: Paper finish the customer wants, values: [matte, glossy, satin]}
  copies: {type: integer, description: How many extra copies to print}
  recipient:
    type: text
    description: Name of the person the parcel is addressed to
    examples: [Nadia Haddad, George Papas, Lucy Tran, Emeka Obi, Marta Kowal, Ian McBride, Sunita Rao, Pierre Lambert]
  amountPaid: {type: money, description: What the customer was charged}
  refundAsked: {type: money, description: How much the customer wants back}
