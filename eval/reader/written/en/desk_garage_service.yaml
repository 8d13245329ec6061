name: desk_garage_service
description: Car servicing and inspections
language: en
intents:
  book_service:
    description: Book work on a car
    examples: [book a service, MOT is due, oil change, brakes need doing]
    required: [vehicle, work]
    optional: [drop_day, collect_time, mileage, courtesy_car]
  approve_quote:
    description: Respond to an estimate
    examples: [approve the repair, go ahead with the work, about your estimate, that quote is too high]
    required: [approved_up_to]
    optional: [estimate, parts_grade]
  comeback:
    description: Report a problem after a repair
    examples: [noise since the service, problem came back, not fixed, warning light after repair]
    required: [repaired_on]
    optional: [symptom]
entities:
  vehicle:
    type: text
    description: Car
    examples: [Honda Accord, Fiat Panda, 2016 Ford Focus, Volvo V60, Nissan Qashqai, Chevy Malibu, Skoda Fabia, Mercedes Sprinter]
  work:
    type: choice
    description: Jobs
    many: true
    values: [oil change, brakes, inspection, air con, timing belt]
  drop_day: {type: date, description: Day the car comes in}
  repaired_on: {type: date, description: Date of the earlier repair, prefer: past}
  collect_time: {type: time, description: When it is needed back}
  mileage: {type: integer, description: Odometer reading}
  courtesy_car: {type: boolean, description: Needs a loan car}
  estimate: {type: money, description: Garage's estimate}
  approved_up_to: {type: money, description: Spend the customer authorises}
  parts_grade:
    type: choice
    description: Parts to use
    values: [genuine, aftermarket, used]
  symptom:
    type: text
    description: What the car is doing
    examples: [squealing, steering wobble, engine light, burning smell, oil drip, rough idle, grinding noise, clunk]
