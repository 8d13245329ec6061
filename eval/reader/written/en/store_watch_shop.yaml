name: store_watch_shop
description: Watch dealer and service centre
language: en
intents:
  service_watch:
    description: Send a watch for service
    examples: [my watch is losing time, needs a battery, service my watch, crystal is scratched]
    required: [watch]
    optional: [jobs, last_serviced, send_on]
  change_strap:
    description: Buy or swap a strap
    examples: [need a new strap, swap the bracelet, strap is too short, different band]
    required: [strap_new]
    optional: [strap_fitted, lug_mm, wrist_cm]
  sell_watch:
    description: Sell a watch to the dealer
    examples: [sell my watch, what will you pay, consign a watch, get an offer]
    required: [watch]
    optional: [asking, papers]
entities:
  watch:
    type: text
    description: The watch
    examples: [Seamaster 300, Seiko 5, Tank Solo, Khaki Field, G-Shock Square, Datejust 36, Tissot PRX, Max Bill]
  jobs:
    type: choice
    description: Work to do
    values:
      battery: []
      polish: []
      crystal: [glass]
      reseal: []
    many: true
  strap_fitted:
    type: choice
    description: Strap on the watch now
    values:
      leather: []
      steel: [metal bracelet]
      rubber: []
      nylon: []
  strap_new:
    type: choice
    description: Strap wanted
    values:
      leather: []
      steel: [metal bracelet]
      rubber: []
      nylon: []
  lug_mm: {type: integer, description: Lug width in mm}
  wrist_cm: {type: number, description: Wrist size in cm}
  last_serviced: {type: date, description: Previous service, prefer: past}
  send_on: {type: date, description: Day it will be sent}
  asking: {type: money, description: Sale price}
  papers: {type: boolean, description: Has box and papers}
