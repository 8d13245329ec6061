name: frontdesk_chat
description: Live chat of a department store
language: en
intents:
  assist:
    description: Help a shopper with their account or a purchase
    optional: [shopper, receipt_no, contact_email]
    examples:
      - I have a problem with something I bought
      - can someone help with my account
      - this is [Imogen Varga](shopper)
entities:
  shopper:
    type: text
    description: The shopper's first and last name
    examples: [Imogen Varga, Tariq Mahsud, Oyelaran Bisi, Nguyen Thi Lan, Pernille Skov, Rhys ap Owain, Zoya Qureshi, Mateus Figueiredo, Haruto Inaba, Kwabena Osei, Dragomir Ilic, Anjali Deshpande, Fenwick Lyle, Xiomara Quispe, Bogdan Wrobel, Leilani Kealoha]
  receipt_no: {type: pattern, pattern: '\d{9}', description: Receipt number}
  contact_email: {type: email, description: The shopper's email address}
