name: vet_practice
description: A veterinary practice and kennels
language: en
intents:
  see_vet:
    description: Book a consultation
    examples: [my dog is limping, the cat needs her jabs, book a vet, something's wrong with my rabbit]
    required: [pet, species]
    optional: [visit, weight, age, vaccinated, procedures]
  board_pet:
    description: Book boarding
    examples: [can you look after my dog, kennel space, we're going on holiday, cattery booking]
    required: [pet, drop_off, collect]
    optional: [vaccinated, meals]
entities:
  pet:
    type: text
    description: The animal's name
    examples: [Luna, Max, Mr Whiskers, Bella, Ziggy, Pickle, Rex, Mochi, Daisy, Captain, Nala, Waffles]
  species:
    type: choice
    description: Kind of animal
    values:
      dog: [puppy]
      cat: [kitten]
      rabbit: [bunny]
      bird: [parrot]
  weight: {type: number, description: Weight in kilos}
  age: {type: integer, description: Age in years}
  visit: {type: date, description: Day of the consultation}
  procedures:
    type: choice
    description: What is to be done
    many: true
    values:
      vaccination: [jabs, shots]
      microchip: []
      dental: []
      neutering: [spay]
      nail clip: []
      blood test: []
  vaccinated: {type: boolean, description: Whether vaccinations are up to date}
  drop_off: {type: date, description: First day of boarding}
  collect: {type: date, description: Day of collection}
  meals: {type: integer, description: Meals a day}
