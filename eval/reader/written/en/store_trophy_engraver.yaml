name: store_trophy_engraver
description: Trophies, medals and signs
language: en
intents:
  order_awards:
    description: Order trophies or medals
    examples: [need medals, order a trophy, awards for our club, engraved plaque]
    required: [award]
    optional: [gold_count, silver_count, inscription, ceremony]
  engraving_error:
    description: Report an engraving mistake
    examples: [name is misspelled, wrong year, engraving is wrong, typo on the plate]
    required: [job_no]
    optional: [engraved_as, should_read]
  annual_update:
    description: Add a winner to a trophy
    examples: [add this year's winner, engrave the shield, update our cup, new name on the trophy]
    required: [winner]
    optional: [award, bring_on]
entities:
  award:
    type: text
    description: Award
    examples: [crystal star, silver cup, wooden shield, running medals, glass plaque, golf figurine, brass plate, resin boot]
  inscription:
    type: text
    description: Wording
    examples: [Player of the Year, Spring Fun Run, With Thanks, Best in Show, Top Sales, Club Champion, Spelling Bee, Volunteer Award]
  winner:
    type: text
    description: Winner's name
    examples: [Niamh Costello, Raj Venkatesan, Bo Andersson, Keisha Grant, Emilio Duarte, Yan Ting Ho, Fred Oakes, Salma Idris]
  engraved_as:
    type: text
    description: What was engraved wrongly
    examples: [Jon Smyth, Katherine Lea, Mohamed Ali, Sara Conner, Steven Clark, Ann Reed, Philip Grey, Erik Olsen]
  should_read:
    type: text
    description: What it should say
    examples: [John Smith, Kathryn Lee, Muhammad Aly, Sarah Connor, Stephen Clarke, Anne Reid, Phillip Gray, Eric Olson]
  gold_count: {type: integer, description: Gold pieces}
  silver_count: {type: integer, description: Silver pieces}
  ceremony: {type: date, description: Presentation day}
  bring_on: {type: date, description: Drop-off day}
  ribbon:
    type: choice
    description: Ribbon colour
    values:
      red: []
      blue: []
      green: []
      rainbow: []
  job_no: {type: pattern, description: Job number, pattern: 'TR\d{5}'}
