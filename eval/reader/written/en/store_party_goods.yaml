name: store_party_goods
description: Party supplies and balloons
language: en
intents:
  order_party:
    description: Order party supplies
    examples: [need balloons, order decorations, party pack, plates and banners]
    required: [theme]
    optional: [kids, adults, items, party_day]
  late_parcel:
    description: Chase a late parcel
    examples: [my order hasn't come, party is soon and nothing's here, where's my parcel, delayed]
    required: [order_num]
    optional: [ordered_day, party_day]
  costume_swap:
    description: Exchange a costume
    examples: [costume is too small, swap the outfit, different size costume, exchange fancy dress]
    required: [costume]
    optional: [age_size_got, age_size_need]
entities:
  theme:
    type: text
    description: Party theme
    examples: [dinosaurs, under the sea, rose gold, outer space, jungle safari, unicorns, casino night, pirates]
  costume:
    type: text
    description: Costume
    examples: [astronaut suit, witch dress, lion onesie, knight outfit, mermaid tail, firefighter set, vampire cape, bee costume]
  kids: {type: integer, description: Children attending}
  adults: {type: integer, description: Adults attending}
  age_size_got: {type: integer, description: Age size of the costume received}
  age_size_need: {type: integer, description: Age size needed}
  items:
    type: choice
    description: Supplies
    values:
      balloons: []
      plates: []
      banner: []
      party bags: []
      pinata: []
    many: true
  party_day: {type: date, description: Day of the party}
  ordered_day: {type: date, description: Day of ordering, prefer: past}
  order_num: {type: pattern, description: Order number, pattern: 'P\d{7}'}
