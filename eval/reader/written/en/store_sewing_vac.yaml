name: store_sewing_vac
description: Sewing machine dealer
language: en
intents:
  buy_machine:
    description: Buy a machine
    examples: [want a sewing machine, order an overlocker, buy an embroidery machine, first machine]
    required: [machine_new]
    optional: [ceiling, feet, lesson_day]
  service_machine:
    description: Book a service
    examples: [needs a service, skipping stitches, it's jammed, tension is off]
    required: [machine_old]
    optional: [trouble_since, drop_day, collect_day]
  layaway:
    description: Pay towards a reserved machine
    examples: [make a payment, layaway balance, pay off my machine, how much is left]
    required: [plan_no]
    optional: [paid_so_far, paying_now]
entities:
  machine_new:
    type: text
    description: Machine to buy
    examples: [Quilter 720, Janome 230, Air Thread overlocker, Stitch Star, Heavy Duty 44, Embroidery One, Juki TL, Mini Mender]
  machine_old:
    type: text
    description: Machine they own
    examples: [Singer 201, Bernina 830, Brother LS14, Pfaff Passport, Elna Lotus, Toyota RS, Viking Emerald, Jones treadle]
  ceiling: {type: money, description: Budget}
  feet:
    type: choice
    description: Presser feet
    values:
      walking: []
      zipper: []
      buttonhole: []
      rolled hem: []
    many: true
  trouble_since: {type: date, description: When the trouble began, prefer: past}
  drop_day: {type: date, description: Drop-off day}
  collect_day: {type: date, description: Collection day}
  lesson_day: {type: date, description: Free lesson day}
  plan_no: {type: pattern, description: Layaway plan, pattern: 'LA\d{4}'}
  paid_so_far: {type: money, description: Paid to date}
  paying_now: {type: money, description: Payment being made now}
