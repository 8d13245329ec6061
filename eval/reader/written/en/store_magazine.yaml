name: store_magazine
description: Magazine subscription service
language: en
intents:
  new_subscription:
    description: Subscribe or give a gift
    examples: [subscribe me, gift subscription, sign up for a year, start getting the magazine]
    required: [title]
    optional: [months, format, reader_name]
  change_address:
    description: Update the mailing address
    examples: [I'm moving, new address, update where you send it, forward my issues]
    required: [new_address]
    optional: [old_address, moving_on]
  missed_issue:
    description: Report an issue that didn't arrive
    examples: [didn't get my issue, magazine never came, missing copy, no March issue]
    required: [subscriber_no]
    optional: [title, last_received]
  cancel:
    description: End a subscription
    examples: [cancel my subscription, stop renewing, unsubscribe, end it]
    required: [subscriber_no]
    optional: [title]
entities:
  title:
    type: text
    description: Magazine
    examples: [Garden Life, The Weekly Review, Model Railways, Young Explorer, Cook's Table, Astronomy Tonight, Trail Runner, History Unfolded]
  months: {type: integer, description: Length of term in months}
  format:
    type: choice
    description: Edition
    values:
      print: [paper]
      digital: []
      bundle: []
  reader_name:
    type: text
    description: Person who will receive it
    examples: [Arthur Penhale, Noor Siddiqui, Elsie Tran, Gustavo Pires, Maeve O'Connell, Dmitri Volkov, Ruth Abrams, Kofi Mensah]
  old_address:
    type: text
    description: Address on file
    examples: [4 Mill Bank, 210 Cedar St, 19 Queens Parade, 77 Fairview Rd, 3 The Green, 650 Park Ave Apt 9, 28 Vine Street, 11 Glebe Road]
  new_address:
    type: text
    description: Address to send to
    examples: [62 Harbour View, 1400 Aspen Way, 9 Foxglove Drive, '35 Rue Lane, Bath', 808 Pine Hollow, 2 Chapel Yard, 51 Ashby Court, 120 River
        Rd]
  moving_on: {type: date, description: Day of the move}
  last_received: {type: date, description: When the last copy arrived, prefer: past}
  subscriber_no: {type: pattern, description: Subscriber number, pattern: '\d{9}'}
