name: florist
description: Flower orders
language: en
intents:
  send_flowers:
    description: Order flowers
    examples: [I want to send flowers, I forgot our anniversary, a bouquet for my mum, something for a funeral]
    required: [recipient, deliver_on]
    optional: [sender, blooms, shades, spend, card_text, vase, recipient_phone]
  chase:
    description: Ask about an order
    examples: [did the flowers arrive, she hasn't got them, where's my bouquet, check my order]
    required: [order_ref]
    optional: [ordered_on]
entities:
  recipient:
    type: text
    description: Who receives the flowers
    examples: [Joan Hartley, Nina, Mrs Alvarez, Grandma Rose, Sophie Tran, Dr Ellis, Carmen, Auntie Bisi, Paul Meyer, Leila Haddad, Miss Cooper,
      Yuki]
  sender:
    type: text
    description: Who they are from
    examples: [Tom, the Hendersons, Alex and Sam, Danny, Class 4B, Michael Ross, Jules, everyone at Finance, Ravi, Kate, your secret admirer,
      Uncle Ed]
  blooms:
    type: choice
    description: Flowers
    many: true
    values: [roses, lilies, tulips, sunflowers, peonies, carnations]
  shades:
    type: choice
    description: Colour scheme
    values:
      red: []
      pink: []
      white: []
      yellow: []
      mixed: [bright]
  spend: {type: money, description: Amount to spend}
  deliver_on: {type: date, description: Delivery day}
  ordered_on: {type: date, description: Day the order was placed, prefer: past}
  card_text:
    type: text
    description: Message on the card
    examples: [Happy birthday, Thinking of you, Sorry I was an idiot, Get well soon, With deepest sympathy, Congrats on the new job, Love you
        always, Thank you for everything, Welcome home, 25 years and counting, Miss you loads, You did it]
  vase: {type: boolean, description: Whether to include a vase}
  recipient_phone: {type: phone, description: Recipient's phone}
  order_ref: {type: pattern, description: Order reference, pattern: 'FL\d{5}'}
