name: streaming_account
description: A video streaming service's support
language: en
intents:
  fix_playback:
    description: Fix a problem watching
    examples: [it won't play, constant buffering, black screen, subtitles are out of sync]
    required: []
    optional: [show, device, error_code, wired]
  update_account:
    description: Change account details
    examples: [change my email, switch my plan, set parental controls, update my profile]
    required: []
    optional: [old_email, new_email, tier, subtitles, max_rating, screens]
  refund_charge:
    description: Get a charge refunded
    examples: [I was charged after cancelling, refund me, I didn't mean to rent that, what's this charge]
    required: [charge]
    optional: [billed_on]
entities:
  show:
    type: text
    description: The title being watched
    examples: [Night Harbour, The Crown, Bluey, Dune, Bake Off, Severance, Planet Earth, Top Gun, The Office, Moana, Slow Horses, Monday Night
        Football]
  device:
    type: choice
    description: What they watch on
    values:
      smart tv: []
      roku: []
      phone: [iphone, android]
      browser: [laptop]
      playstation: [ps5]
  error_code: {type: pattern, description: Error code, pattern: '[A-Z]{2}-\d{3}'}
  wired: {type: boolean, description: Whether the device is on a cable rather than wifi}
  old_email: {type: email, description: Email now on the account}
  new_email: {type: email, description: Email to change to}
  tier:
    type: choice
    description: Plan
    values:
      with ads: []
      standard: []
      premium: [4k]
  subtitles:
    type: choice
    description: Subtitle languages
    many: true
    values: [english, spanish, french, hindi, korean]
  max_rating:
    type: choice
    description: Highest rating allowed
    values: [G, PG, PG-13, R]
  screens: {type: integer, description: Screens at once}
  charge: {type: money, description: The charge in question}
  billed_on: {type: date, description: Date of the charge, prefer: past}
