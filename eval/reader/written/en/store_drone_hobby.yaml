name: store_drone_hobby
description: Drones and radio control models
language: en
intents:
  buy_model:
    description: Buy a drone or model
    examples: [order a drone, buy an RC car, beginner plane, new quad]
    required: [model_new]
    optional: [batteries, spend, care_plan]
  crash_repair:
    description: Send a crashed model for repair
    examples: [I crashed it, gimbal is broken, repair my drone, it fell in a lake]
    required: [model_owned]
    optional: [damage, crashed_on, ship_in_on]
  flyaway:
    description: Claim for a lost drone
    examples: [drone flew away, lost signal and it's gone, flyaway claim, never came back]
    required: [serial]
    optional: [model_owned, crashed_on, activated_on]
entities:
  model_owned:
    type: text
    description: Model they have
    examples: [Mini 3, SkyHawk 4K, Tiny Whoop, Trail Crawler, Air 2S, Cub Trainer, Racer 250, Avata]
  model_new:
    type: text
    description: Model to buy
    examples: [Mini 4 Pro, Falcon FPV, Neo, Desert Buggy, Glider 1500, Mavic Classic, Pocket Cam, Speedboat X]
  damage:
    type: choice
    description: Damaged parts
    values:
      gimbal: []
      arm: []
      propellers: [props]
      camera: []
    many: true
  batteries: {type: integer, description: Batteries to include}
  spend: {type: money, description: Budget}
  care_plan: {type: boolean, description: Wants the damage cover plan}
  crashed_on: {type: date, description: Date of the crash or loss, prefer: past}
  activated_on: {type: date, description: Date of first activation, prefer: past}
  ship_in_on: {type: date, description: When they will send it}
  serial: {type: pattern, description: Serial number, pattern: 'DR\d{7}'}
