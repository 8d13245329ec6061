name: game_support
description: Player support for an online game
language: en
intents:
  recover:
    description: Recover an account
    examples: [I got hacked, can't log in, someone changed my password, lost my account]
    required: [gamertag]
    optional: [platform, last_login, contact_email, two_factor]
  missing_purchase:
    description: Find something paid for
    examples: [my coins never arrived, I paid and got nothing, missing skin, where's my battle pass]
    required: [gamertag]
    optional: [bought, price, transaction]
  report_player:
    description: Report another player
    examples: [this guy is cheating, report someone, a player is harassing me, ban this person]
    required: [offender]
    optional: [offences]
entities:
  gamertag:
    type: text
    description: The player's own name in the game
    examples: [xX_Nova_Xx, pickleRick42, SilentOtter, lunabug, DadOfWar, k1ngsley, FrostByte, mossy_rock, Tank4Hire, zoe.exe, NoScopeNan, ghostpepper]
  offender:
    type: text
    description: Name of the player reported
    examples: [Sn1perGod, toxic_tim, AimBotAndy, RageQuit99, darklord7, uMadBro, camper_van, ZeroPing, grief3r, BigYikes, lagswitch, TeaBagger]
  offences:
    type: choice
    description: What they did
    many: true
    values:
      cheating: [hacking]
      abuse: [harassment]
      griefing: []
      spam: []
      offensive name: []
  platform:
    type: choice
    description: Platform
    values:
      pc: [steam]
      xbox: []
      playstation: []
      switch: []
      mobile: []
  last_login: {type: date, description: Last successful login, prefer: past}
  contact_email: {type: email, description: Email to reply to}
  two_factor: {type: boolean, description: Whether two-factor login was on}
  bought:
    type: text
    description: What was bought
    examples: [battle pass, 1000 gems, dragon skin, starter bundle, season 4 DLC, loot crate, XP boost, gold pack, founder's edition, emote pack,
      name change token, pet wolf]
  price: {type: money, description: Price paid}
  transaction: {type: pattern, description: Transaction id, pattern: 'TX[0-9A-F]{8}'}
