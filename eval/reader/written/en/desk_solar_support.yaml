name: desk_solar_support
description: Home solar and battery service
language: en
intents:
  survey:
    description: Book a site survey
    examples: [solar quote, panels for my roof, book a survey, thinking about solar]
    required: [survey_date]
    optional: [roof_faces, panels_wanted, want_battery, monthly_bill]
  low_output:
    description: Report poor generation
    examples: [panels aren't producing, output has dropped, inverter fault, solar not working]
    required: [noticed_on]
    optional: [installed_on, kwh_now, kwh_normal, inverter]
  expand:
    description: Add to a system
    examples: [add more panels, add a battery, extend my solar, upgrade my array]
    required: [panels_wanted]
    optional: [panels_fitted, want_battery]
entities:
  survey_date: {type: date, description: Day of the visit}
  installed_on: {type: date, description: When the system went in, prefer: past}
  noticed_on: {type: date, description: When the drop was spotted, prefer: past}
  kwh_now: {type: number, description: Daily generation now}
  kwh_normal: {type: number, description: Usual daily generation}
  panels_fitted: {type: integer, description: Panels already on the roof}
  panels_wanted: {type: integer, description: Panels to install}
  roof_faces:
    type: choice
    description: Roof direction
    values: [south, east, west, flat]
  want_battery: {type: boolean, description: Wants storage}
  inverter:
    type: text
    description: Inverter make
    examples: [SolarEdge, Fronius Primo, Enphase IQ8, GivEnergy, Solis, SMA Sunny Boy, Huawei SUN2000, Growatt]
  monthly_bill: {type: money, description: Typical power bill}
