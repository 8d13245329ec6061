name: desk_pension_admin
description: Workplace pension administration
language: en
intents:
  change_contribution:
    description: Change how much is paid in
    examples: [pay more into my pension, lower my contribution, change my percentage, increase my savings rate]
    required: [newPct]
    optional: [currentPct, risk]
  nominate:
    description: Name a beneficiary
    examples: [change my beneficiary, who gets my pension, add my wife as nominee, expression of wish]
    required: [beneficiary]
    optional: [relationship]
  transfer_in:
    description: Bring in an old pension
    examples: [combine my pensions, transfer an old pot, move my old 401k, bring a pension over]
    required: [oldProvider]
    optional: [potValue, leftJobOn]
  retirement_quote:
    description: Get a retirement estimate
    examples: [what will I get when I retire, retirement quote, pension forecast, can I retire early]
    required: [retireAge]
    optional: [takeCash]
entities:
  currentPct: {type: number, description: Percent of salary paid in now}
  newPct: {type: number, description: Percent of salary wanted}
  risk:
    type: choice
    description: Investment approach
    values: [cautious, balanced, adventurous]
  beneficiary:
    type: text
    description: Person nominated
    examples: [Helena Marques, Samuel Adjei, Li Na Zhou, Robert Quinn Jr, Farah Siddiqui, Mateo Rojas, Bridget Lyons, Anders Holm]
  relationship:
    type: choice
    description: Nominee's relation to the member
    values: [spouse, child, sibling, friend]
  oldProvider:
    type: text
    description: Company holding the old pension
    examples: [Scottish Widows, Fidelity, Nest, Aviva, Vanguard, Standard Life, TIAA, Royal London]
  potValue: {type: money, description: Value of the old pot}
  leftJobOn: {type: date, description: When the member left that employer, prefer: past}
  retireAge: {type: integer, description: Age to retire at}
  takeCash: {type: boolean, description: Wants a lump sum at retirement}
