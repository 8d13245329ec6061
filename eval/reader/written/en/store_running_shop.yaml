name: store_running_shop
description: Specialist running shop
language: en
intents:
  shoe_trial_return:
    description: Exchange shoes within the trial
    examples: [shoes give me blisters, swap within 30 days, try a different pair, exchange my trainers]
    required: [model_bought]
    optional: [model_next, size_bought, size_next, miles_run]
  order_kit:
    description: Buy shoes or kit
    examples: [new running shoes, order gels, buy socks, same pair again]
    required: [model_next]
    optional: [size_next, add_ons, race_day]
  delivery_query:
    description: Ask about delivery
    examples: [where are my shoes, delivery update, will it come in time, not arrived]
    required: [order_key]
    optional: [ordered_on, race_day]
entities:
  model_bought:
    type: text
    description: Shoe they have
    examples: [Pegasus 41, Ghost 16, Clifton 9, Gel-Nimbus, Speedgoat, Endorphin Pro, Wave Rider, Lone Peak]
  model_next:
    type: text
    description: Shoe they want
    examples: [Bondi 8, Adrenaline GTS, Novablast, Triumph 22, Peregrine, Boston 12, Fresh Foam More, Cloudsurfer]
  size_bought: {type: number, description: Size they have}
  size_next: {type: number, description: Size they want}
  width:
    type: choice
    description: Width wanted
    values:
      narrow: []
      regular: []
      wide: []
  miles_run: {type: integer, description: Miles run in the shoes}
  add_ons:
    type: choice
    description: Small extras
    values:
      socks: []
      gels: []
      insoles: []
      laces: []
    many: true
  race_day: {type: date, description: Date of their race}
  ordered_on: {type: date, description: Date of the order, prefer: past}
  order_key: {type: pattern, description: Order key, pattern: 'RUN\d{5}'}
