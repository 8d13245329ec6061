name: help_alterations
description: A tailor's shop that alters clothes
language: en
intents:
  request_alteration:
    description: Ask for clothes to be altered
    examples: [can you shorten my trousers, this dress needs taking in, I need a jacket altered, I want a hem done]
    required: [garment, work]
    optional: [waist_now, waist_target, ready_by, express]
  book_fitting:
    description: Arrange a fitting
    examples: [I would like a fitting, when can I come in to be pinned, book me in to try it on, move my fitting]
    required: [customer, fitting_date, fitting_time]
    optional: [garment]
  order_status:
    description: Ask about a garment already handed in
    examples: [is my suit ready, any update on my dress, have you finished yet, checking on my alteration]
    required: [customer]
    optional: [garment, handed_in, ready_by]
entities:
  customer:
    type: text
    description: Customer's full name
    examples: [Alice Moreau, Babak Tehrani, Chloe Ng, Daniel Osei, Eva Novak, Hiro Sato, Maeve Kelly, Luis Ortega]
  garment:
    type: text
    description: The piece of clothing
    examples: [suit trousers, bridesmaid dress, wool overcoat, jeans, pencil skirt, dinner jacket, silk blouse, kilt]
  work:
    type: choice
    many: true
    description: Alterations to make
    values: {hem: [take up], take in: [], let out: [], sleeves: [], lining: [reline], buttons: []}
  waist_now: {type: number, description: Present waist size of the garment in inches}
  waist_target: {type: number, description: Waist size it should be altered to in inches}
  handed_in: {type: date, prefer: past, description: Day the garment was left with us}
  ready_by: {type: date, description: Day it must be finished}
  fitting_date: {type: date, description: Day of the fitting}
  fitting_time: {type: time, description: Time of the fitting}
  express: {type: boolean, description: Whether the customer pays for the rush service}
