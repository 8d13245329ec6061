name: city_services
description: A town council's help line
language: en
intents:
  missed_bin:
    description: Report a missed collection
    examples: [my bin wasn't emptied, they skipped our street, trash still out, no collection again]
    required: [street, bins]
    optional: [due_on]
  parking_fine:
    description: Pay or appeal a parking ticket
    examples: [I got a parking ticket, appeal a fine, pay my penalty, this citation is unfair]
    required: [ticket_no]
    optional: [issued, fine, grounds]
  bulky_waste:
    description: Have large items collected
    examples: [get rid of a mattress, bulky pickup, take away an old fridge, large item collection]
    required: [things]
    optional: [collection_date, street, assisted]
entities:
  street:
    type: text
    description: Street address
    examples: [14 Acacia Avenue, Larch Road, 220 Maple St, Cromwell Close, 9 Tanner Row, Beech Grove, 1807 Harding Blvd, Priory Lane, 35 Gas Street,
      Windsor Terrace, 61 Fulton Ave, Cobden Square]
  bins:
    type: choice
    description: Which bins
    many: true
    values:
      general: [black, trash]
      recycling: [blue]
      garden: [green]
      food: []
      glass: []
  due_on: {type: date, description: Day it should have been collected, prefer: past}
  ticket_no: {type: pattern, description: Penalty number, pattern: 'PCN\d{7}'}
  issued: {type: date, description: Day the ticket was issued, prefer: past}
  fine: {type: money, description: Amount of the fine}
  grounds:
    type: choice
    description: Reason for appeal
    values: [had permit, signs unclear, broken meter, emergency, not my car]
  things:
    type: text
    description: Items to collect
    many: true
    examples: [mattress, fridge, sofa, wardrobe, treadmill, carpet, washing machine, desk, bike, TV, cot, filing cabinet]
  collection_date: {type: date, description: Day of the collection}
  assisted: {type: boolean, description: Whether help carrying is needed}
