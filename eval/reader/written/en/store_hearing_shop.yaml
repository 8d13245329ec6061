name: store_hearing_shop
description: Hearing aid retailer
language: en
intents:
  order_supplies:
    description: Order accessories
    examples: [need batteries, order wax guards, more domes, buy a charger]
    required: [accessories]
    optional: [packs, wearer]
  repair_aid:
    description: Send an aid for repair
    examples: [my hearing aid is dead, it whistles, no sound in one, needs repair]
    required: [faulty_ear]
    optional: [device, stopped_on, visit_date]
  trial_swap:
    description: Change model during the trial
    examples: [want a different model, these aren't working for me, swap in my trial, upgrade them]
    required: [device_wanted]
    optional: [device, fitted_date]
entities:
  device:
    type: text
    description: Model they wear
    examples: [Lumity 70, Oticon Real, Moxi Blu, Signia Pure, Evolv AI, Nexia 9, Widex Moment, Insio Charge]
  device_wanted:
    type: text
    description: Model they want
    examples: [Sphere 90, Intent 1, Silk IX, Genesis CIC, Omnia Mini, SmartRIC, Virto Black, Styletto]
  faulty_ear:
    type: choice
    description: Which aid is faulty
    values:
      left: []
      right: []
      both: []
  accessories:
    type: choice
    description: Accessories
    values:
      batteries: []
      wax guards: []
      domes: []
      charger: []
    many: true
  packs: {type: integer, description: Packs of each}
  wearer:
    type: text
    description: Wearer's name
    examples: [Norman Platt, Iris Yamamoto, Emmanuel Tetteh, Doreen Shaw, Luigi Conti, Halima Begum, Stan Wozniak, Pearl Jackson]
  fitted_date: {type: date, description: Fitting date, prefer: past}
  stopped_on: {type: date, description: When the fault began, prefer: past}
  visit_date: {type: date, description: Shop visit day}
  visit_hour: {type: time, description: Shop visit time}
