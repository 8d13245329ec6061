name: store_bridal
description: Bridal and formal wear boutique
language: en
intents:
  order_dress:
    description: Order a dress
    examples: [I want to order a gown, buy bridesmaid dresses, order this dress, need a prom dress]
    required: [style]
    optional: [dress_size, shade, event_date]
  alterations:
    description: Book alterations
    examples: [it needs hemming, book a fitting, take it in, alter my gown]
    required: [fitting_date]
    optional: [fitting_time, work, style]
  balance:
    description: Check or pay the balance
    examples: [what do I still owe, pay the rest, my deposit, settle up]
    required: [client]
    optional: [deposit, remaining]
entities:
  style:
    type: text
    description: Dress style
    examples: [Aurora gown, lace mermaid, chiffon A-line, satin slip dress, Celeste ballgown, tea length dress, velvet wrap, Juliet sheath]
  dress_size: {type: integer, description: Dress size to order}
  shade:
    type: choice
    description: Colour
    values:
      ivory: []
      champagne: []
      blush: []
      sage: []
      navy: []
  event_date: {type: date, description: Day of the wedding or event}
  fitting_date: {type: date, description: Day of the fitting}
  fitting_time: {type: time, description: Time of the fitting}
  work:
    type: choice
    description: Alterations needed
    values:
      hem: []
      bustle: []
      straps: []
      waist: []
    many: true
  deposit: {type: money, description: Paid so far}
  remaining: {type: money, description: Left to pay}
  client:
    type: text
    description: Client's full name
    examples: [Priya Raghavan, Chloe Beaumont, Zainab Karimi, Erin McAllister, Sofia Marchetti, Thandi Ndlovu, Grace Park, Anna-Lena Vogt]
