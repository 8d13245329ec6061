name: lost_property
description: A transport network's lost property office
language: en
intents:
  report_loss:
    description: Report something left behind
    examples: [I left my bag on the bus, lost my wallet on the train, has anyone handed in a phone, I forgot my coat]
    required: [lost_item]
    optional: [item_colour, route, boarded, alighted, lost_date, lost_time, named]
  claim_item:
    description: Get a found item back
    examples: [you have my item, I want to collect it, can you post it to me, I got an email saying it's found]
    required: [tag_no]
    optional: [by_post, collect_day]
entities:
  lost_item:
    type: text
    description: What was lost
    examples: [backpack, umbrella, wallet, violin, teddy bear, reading glasses, laptop bag, scarf, house keys, hearing aid, suitcase, water bottle]
  item_colour:
    type: choice
    description: Its colour
    values:
      black: []
      brown: []
      blue: [navy]
      red: []
      green: []
      grey: [silver]
  route: {type: integer, description: Bus route number}
  boarded:
    type: text
    description: Stop where they got on
    examples: [Town Hall, Kings Square, the hospital, Elm Park, Harbour Road, Central, Mill End, the airport, Market Cross, Zoo Gate, Northfield,
      Union Street]
  alighted:
    type: text
    description: Stop where they got off
    examples: [the university, Station Road, Castle Green, Westway, the retail park, Abbey Lane, Southbank, Library Corner, Five Ways, the stadium,
      Queen Street, Oakdale]
  lost_date: {type: date, description: Day it was lost, prefer: past}
  lost_time: {type: time, description: Time it was lost}
  named: {type: boolean, description: Whether it has the owner's name on it}
  tag_no: {type: pattern, description: Tag number of the found item, pattern: 'LP\d{5}'}
  by_post: {type: boolean, description: Whether to post it}
  collect_day: {type: date, description: Day of collection}
