name: desk_motor_policy
description: Changes to a car insurance policy
language: en
intents:
  change_car:
    description: Put a different car on the policy
    examples: [I've bought a new car, change my vehicle, swap the car on my insurance, insure my new car instead]
    required: [newCar]
    optional: [oldCar, changeFrom, carValue, parkedAt]
  add_driver:
    description: Add a named driver
    examples: [add my son, put my partner on, add a driver, temporary driver]
    required: [driverName]
    optional: [driverAge, yearsLicensed, cleanRecord]
  renewal:
    description: Discuss a renewal
    examples: [my renewal is too high, renew my policy, price went up, match this quote]
    required: [renewalPrice]
    optional: [lastYearPrice]
entities:
  oldCar:
    type: text
    description: Car coming off the policy
    examples: [Ford Fiesta, Honda Civic, VW Polo, Nissan Micra, Subaru Outback, Vauxhall Astra, Toyota Yaris, Jeep Cherokee]
  newCar:
    type: text
    description: Car going on
    examples: [Kia Niro, Tesla Model 3, Skoda Octavia, Mazda CX-5, Hyundai i20, BMW 320d, Dacia Duster, Volvo XC40]
  changeFrom: {type: date, description: When the change starts}
  carValue: {type: money, description: Value of the new car}
  parkedAt:
    type: choice
    description: Overnight parking
    values: [garage, driveway, street]
  driverName:
    type: text
    description: Additional driver
    examples: [Callum Reid, Priyanka Bose, Jean-Luc Morel, Aaliyah Brooks, Tomas Havel, Yasmin Arslan, Owen Griffiths, Chloe Ng]
  driverAge: {type: integer, description: Their age}
  yearsLicensed: {type: integer, description: Years they have held a licence}
  cleanRecord: {type: boolean, description: No points or claims}
  renewalPrice: {type: money, description: This year's quote}
  lastYearPrice: {type: money, description: Last year's premium}
