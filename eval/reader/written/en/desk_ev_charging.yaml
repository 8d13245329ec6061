name: desk_ev_charging
description: Public and home EV charging
language: en
intents:
  failed_session:
    description: Report a failed charge
    examples: [charger didn't work, charged but got no power, cable is stuck, session stopped early]
    required: [site]
    optional: [charger_id, session_day, kwh_received, kwh_billed, cable_stuck]
  home_charger:
    description: Order a home charger
    examples: [install a wallbox, home charger quote, charger on my drive, get a charge point]
    required: [ev_model]
    optional: [cable_run, install_day, tethered]
  tariff:
    description: Change membership
    examples: [change my plan, subscribe, go pay as you go, cheaper charging rates]
    required: [tariff_to]
    optional: [tariff_from]
entities:
  site:
    type: text
    description: Charging location
    examples: [Rugby Services, IKEA Croydon, Whole Foods on Lamar, Pier 39 garage, Gretna Green, the Lidl in Bangor, Elm Street lot, Exeter Park
        and Ride]
  charger_id: {type: pattern, description: Number on the unit, pattern: 'CP-\d{4}'}
  session_day: {type: date, description: Day of the session, prefer: past}
  install_day: {type: date, description: Installation day}
  kwh_received: {type: number, description: Energy the car took}
  kwh_billed: {type: number, description: Energy charged for}
  cable_stuck: {type: boolean, description: Cable is locked in the car}
  ev_model:
    type: text
    description: The car
    examples: [Hyundai Ioniq 5, MG4, Renault Zoe, Chevy Bolt, Polestar 2, VW ID.3, Kia EV6, Fiat 500e]
  cable_run: {type: number, description: Metres from the fuse box}
  tethered: {type: boolean, description: Charger has its own attached cable}
  tariff_from:
    type: choice
    description: Plan held
    values: [payg, member, unlimited]
  tariff_to:
    type: choice
    description: Plan wanted
    values: [payg, member, unlimited]
