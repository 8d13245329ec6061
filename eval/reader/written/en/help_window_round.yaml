name: help_window_round
description: A regular window cleaning round
language: en
intents:
  join_round:
    description: Start having windows cleaned
    examples: [I need a window cleaner, can you add me to your round, I would like a quote, do you cover my street]
    required: [house, freqRequested]
    optional: [floors, windows, extraJobs, nextClean, gateLocked]
  change_schedule:
    description: Change how often or when we come
    examples: [come less often, skip my next clean, can you come sooner, switch me to monthly]
    required: [house]
    optional: [freqCurrent, freqRequested, nextClean]
  payment_query:
    description: Ask about money paid or owed
    examples: [how much do I owe, I already paid that, I got a reminder, my balance looks wrong]
    required: [house]
    optional: [paid, owing, paidOn]
entities:
  house:
    type: text
    description: Customer's address
    examples: [5 Willow Bank, 72 Chester Road, The Old Forge, 19 Primrose Hill, 204 Broad Street, 8 Curlew Close, 41 Park Lane, 3 Glebe Gardens]
  freqCurrent: {type: choice, description: How often we come now, values: [fortnightly, monthly, quarterly]}
  freqRequested: {type: choice, description: How often the customer wants us, values: [fortnightly, monthly, quarterly]}
  floors: {type: integer, description: Number of storeys}
  windows: {type: integer, description: Number of windows}
  extraJobs: {type: choice, many: true, description: Other things to clean, values: [gutters, conservatory, solar panels, garage door]}
  nextClean: {type: date, description: Day of the next clean}
  paid: {type: money, description: Amount the customer has paid}
  owing: {type: money, description: Amount still outstanding}
  paidOn: {type: date, prefer: past, description: Day the payment was made}
  gateLocked: {type: boolean, description: Whether the side gate is kept locked}
