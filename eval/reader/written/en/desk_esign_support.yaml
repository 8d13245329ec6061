name: desk_esign_support
description: Electronic signature service
language: en
intents:
  send_document:
    description: Send a document for signing
    examples: [send for signature, get a contract signed, new envelope, request a signature]
    required: [document, signer]
    optional: [signer_email, cc_person, expires_on, id_check, reminders]
  fix_signer:
    description: Correct a recipient
    examples: [wrong email on my envelope, change the signer, resend to someone else, signer never got it]
    required: [signer]
    optional: [signer_email, sent_on]
  buy_envelopes:
    description: Buy more envelopes
    examples: [out of envelopes, buy more sends, increase my allowance, top up envelopes]
    required: [envelopes_to_buy]
    optional: [envelopes_left]
entities:
  document:
    type: text
    description: Document name
    examples: [mutual NDA, lease renewal, offer letter, supplier agreement, board minutes, photo release, statement of work, loan note]
  signer:
    type: text
    description: Who must sign
    examples: [Helga Strom, Marcus Oduya, Yan Ting Ho, Felipe Araujo, Nasreen Baig, Doug Whitaker, Alina Rusu, Kenji Watanabe]
  cc_person:
    type: text
    description: Who only gets a copy
    examples: [Tara Quinn, Olu Bankole, Renate Koch, Victor Salas, Amy Cheung, Faisal Noor, Bev Lister, Janek Sova]
  signer_email: {type: email, description: Signer's email}
  sent_on: {type: date, description: When the envelope went out, prefer: past}
  expires_on: {type: date, description: Signing deadline}
  id_check: {type: boolean, description: Signer must prove identity}
  reminders:
    type: choice
    description: Reminder frequency
    values: [daily, weekly, never]
  envelopes_left: {type: integer, description: Envelopes remaining}
  envelopes_to_buy: {type: integer, description: Envelopes to purchase}
