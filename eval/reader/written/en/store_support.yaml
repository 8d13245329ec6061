name: store_support
description: Customer care for an online clothing store
language: en
intents:
  return_item:
    description: Return something bought
    examples: [I want to return this, 'it doesn''t fit, can I send it back', start a return, this arrived stained]
    required: [full_name, order_id]
    optional: [username, email, item, tier, purchased, packaging, method]
  reset_password:
    description: Get back into the account
    examples: [I forgot my password, can't log in, locked out of my account, the site won't accept my login]
    required: [username]
    optional: [full_name, email, phone, zip]
  order_status:
    description: Check on an order
    examples: [where's my package, has my order shipped, I never got a confirmation, checking on a delivery]
    required: [order_id]
    optional: [full_name, email, username, zip]
  promo_problem:
    description: A discount code does not work
    examples: [my promo code is invalid, coupon won't apply, the discount didn't come off, code says expired]
    required: []
    optional: [full_name, tier, email]
entities:
  full_name:
    type: text
    description: Customer's full name
    examples: [Crystal Mayhew, Albert Okafor, joyce wu, Norman Bell, Sana Qureshi, david ramos, Chloe Zhang, Rodrigo Pinto, Hannah O'Neil, Marcus
        Lee, ingrid larsen, Tyrone Banks]
  username:
    type: text
    description: Account username
    examples: [cmayhew22, albertok1, jwu_88, nbell730, sanaq, dramos4, chloez91, rpinto.x, hannah_on, mlee2001, ilarsen5, tbanks77]
  email: {type: email, description: Email on the account}
  order_id: {type: pattern, description: Order ID, pattern: '\d{10}'}
  phone: {type: phone, description: Phone on the account}
  zip: {type: pattern, description: Zip code, pattern: '\d{5}'}
  item:
    type: text
    description: The product
    examples: [denim jacket, slim jeans, linen shirt, rain boots, cardigan, maxi dress, cargo shorts, puffer vest, silk scarf, hoodie, chinos,
      leather belt]
  tier:
    type: choice
    description: Membership level
    values: [gold, silver, bronze, guest]
  purchased: {type: date, description: Purchase date, prefer: past}
  packaging: {type: boolean, description: Whether it is in the original packaging}
  method:
    type: choice
    description: How the item comes back
    values:
      mail: [post]
      in store: []
      drop off center: []
