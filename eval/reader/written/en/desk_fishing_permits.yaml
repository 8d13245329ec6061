name: desk_fishing_permits
description: Parks permits office
language: en
intents:
  fishing_licence:
    description: Buy a fishing licence
    examples: [fishing licence, rod permit, licence for the weekend, angling permit]
    required: [holder, licence_length]
    optional: [valid_from, resident, rods]
  trail_permit:
    description: Book a backcountry permit
    examples: [wilderness permit, overnight hiking permit, backpacking permit, reserve a trailhead]
    required: [trail_in]
    optional: [trail_out, valid_from, nights, hikers]
  reprint:
    description: Replace a lost permit
    examples: [lost my licence, reprint my permit, need a duplicate, permit got wet]
    required: [holder]
    optional: [bought_on]
entities:
  holder:
    type: text
    description: Name on the permit
    examples: [Wade Hutchins, Noemi Vargas, Sunil Perera, Astrid Moe, Cody Begay, Lin Feng, Marta Sikora, Joel Amadi]
  licence_length:
    type: choice
    description: Licence duration
    values: [day, week, season]
  valid_from: {type: date, description: Start date}
  bought_on: {type: date, description: When the lost permit was bought, prefer: past}
  resident: {type: boolean, description: Lives in the state}
  rods: {type: integer, description: Rods covered}
  trail_in:
    type: text
    description: Entry trailhead
    examples: [Happy Isles, Bear Creek, Onion Valley, Lost Lake, Cathedral, North Fork, Pine Flat, Eagle Pass]
  trail_out:
    type: text
    description: Exit trailhead
    examples: [Tuolumne, Whitney Portal, South Rim, Devil's Gate, Mirror Lake, Cedar Grove, Red's Meadow, Long Canyon]
  nights: {type: integer, description: Nights out}
  hikers: {type: integer, description: Group size}
