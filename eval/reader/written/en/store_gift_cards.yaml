name: store_gift_cards
description: Gift card and voucher desk
language: en
intents:
  buy_card:
    description: Buy a gift card
    examples: [buy a gift card, send a voucher, e-gift for my friend, get gift cards for staff]
    required: [value]
    optional: [to_name, from_name, send_on, format, how_many]
  check_balance:
    description: Query a balance
    examples: [what's left on my card, balance is wrong, check my voucher, card declined]
    required: [card_code]
    optional: [balance_shown]
  resend:
    description: Resend a card that didn't arrive
    examples: [she never got it, resend the voucher, wrong email, gift card missing]
    required: [to_email]
    optional: [to_name, bought_on]
entities:
  value: {type: money, description: Amount to load}
  balance_shown: {type: money, description: Balance that the card shows}
  to_name:
    type: text
    description: Recipient
    examples: [Aisha Bello, Martin Kessler, Yara Haddad, Joel Tanaka, Freya Lund, Pablo Ibarra, Connie Walsh, Dev Anand]
  from_name:
    type: text
    description: Sender shown on the card
    examples: [Grandma Rose, the Okafors, Uncle Ted, Class 4B, Lena and Max, your team, Mum and Dad, Secret Santa]
  to_email: {type: email, description: Recipient's email}
  send_on: {type: date, description: Day to send}
  bought_on: {type: date, description: Day it was bought, prefer: past}
  format:
    type: choice
    description: Card type
    values:
      email: [digital]
      plastic: [physical]
  how_many: {type: integer, description: Number of cards}
  card_code: {type: pattern, description: Card code, pattern: 'GC\d{8}'}
