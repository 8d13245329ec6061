name: roadside
description: Breakdown assistance
language: en
intents:
  call_out:
    description: Get help at the roadside
    examples: [I've broken down, car won't start, flat tyre on the highway, locked my keys in]
    required: [location, trouble]
    optional: [car, people, safe, tow_to, membership, callback]
  renew_cover:
    description: Renew or change cover
    examples: [renew my membership, my cover is expiring, upgrade my breakdown plan, the renewal price is too high]
    required: [cover]
    optional: [membership, quoted]
entities:
  location:
    type: text
    description: Where the vehicle is
    examples: [junction 12, I-80 near Truckee, Asda car park, Mill Road, the A1 northbound, 5th and Pine, Gordano services, Highway 101, Beacon
        Hill, mile marker 42, the ferry terminal, Station Approach]
  tow_to:
    type: text
    description: Where to take the vehicle
    examples: [Kwik Fit, Dave's Garage, the Toyota dealer, 19 Ash Grove, Pep Boys, Halfords, Midas on Broadway, Northside Motors, 402 Willow St,
      Firestone, Tesla service centre, Green Lane Autos]
  car:
    type: text
    description: Make and model
    examples: [Ford Fiesta, Honda Civic, F-150, VW Golf, Prius, Nissan Leaf, Subaru Outback, transit van, Mini Cooper, BMW 320d, Kia Sportage,
      Jeep Wrangler]
  trouble:
    type: choice
    description: The problem
    values:
      flat tyre: [puncture]
      battery: []
      locked out: []
      out of fuel: []
      engine: []
  people: {type: integer, description: People with the vehicle}
  safe: {type: boolean, description: Whether they are in a safe place}
  membership: {type: pattern, description: Membership number, pattern: '\d{3}-\d{6}'}
  callback: {type: phone, description: Number to ring back}
  cover:
    type: choice
    description: Level of cover
    values: [roadside, national, european]
  quoted: {type: money, description: Agreed yearly price}
