name: store_tyre_wheels_online
description: Online alloy wheel seller
language: en
intents:
  buy_wheels:
    description: Order wheels
    examples: [I want alloys, order a set of wheels, buy rims, new wheels for my car]
    required: [wheel_design, car]
    optional: [diameter_new, finish, fit_kit]
  size_problem:
    description: Exchange wheels that don't fit
    examples: [wheels rub, don't clear the brakes, wrong diameter, need smaller rims]
    required: [order_no]
    optional: [diameter_sent, diameter_new, tyres_fitted]
  finish_claim:
    description: Claim for a finish defect
    examples: [lacquer is peeling, paint bubbling, corrosion, finish warranty]
    required: [wheel_design]
    optional: [bad_wheels, supplied_on, spotted_on]
entities:
  wheel_design:
    type: text
    description: Wheel design
    examples: [Monza, Turbine R, Classic Mesh, Rally Six, Vortex, Blade GT, Retro Dish, Apex 10]
  car:
    type: text
    description: Customer's car
    examples: [BMW 320d, Audi A3, Tesla Model 3, Mini Cooper, Ford Focus, Skoda Octavia, Mazda MX-5, Volvo XC60]
  diameter_sent: {type: integer, description: 'Diameter supplied, inches'}
  diameter_new: {type: integer, description: 'Diameter wanted, inches'}
  finish:
    type: choice
    description: Finish
    values:
      silver: []
      gunmetal: [grey]
      gloss black: []
      bronze: []
  fit_kit:
    type: choice
    description: Fitting extras
    values:
      bolts: []
      locking nuts: []
      sensors: []
      centre caps: []
    many: true
  bad_wheels: {type: integer, description: Wheels affected}
  tyres_fitted: {type: boolean, description: Tyres already mounted}
  supplied_on: {type: date, description: Supply date, prefer: past}
  spotted_on: {type: date, description: When the defect was seen, prefer: past}
  order_no: {type: pattern, description: Order number, pattern: 'AW\d{6}'}
