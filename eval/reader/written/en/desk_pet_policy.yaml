name: desk_pet_policy
description: Pet insurance quotes and claims
language: en
intents:
  get_quote:
    description: Price a policy
    examples: [insure my dog, quote for a kitten, how much is pet cover, new pet policy]
    required: [species, pet_age]
    optional: [pet, cover_from, addons, neutered]
  claim_fees:
    description: Claim vet fees
    examples: [claim a vet bill, my cat had surgery, get reimbursed, submit an invoice]
    required: [treated_on, bill_total]
    optional: [symptoms_began, condition, pet]
  change_cover:
    description: Change extras on a policy
    examples: [add dental cover, remove an extra, change my cover, trim my policy]
    required: [addons]
    optional: [cover_from]
entities:
  pet:
    type: text
    description: Animal's name
    examples: [Biscuit, Luna, Mr Pickles, Zorro, Nala, Captain Jack, Mochi, Olive]
  species:
    type: choice
    description: Kind of animal
    values: [dog, cat, rabbit, horse]
  pet_age: {type: integer, description: Age in years}
  neutered: {type: boolean, description: Has been spayed or neutered}
  cover_from: {type: date, description: Policy start date}
  addons:
    type: choice
    description: Optional extras
    many: true
    values: [dental, travel, liability, boarding]
  condition:
    type: text
    description: What the vet treated
    examples: [torn ligament, ear infection, kidney stones, broken tooth, skin allergy, swallowed sock, abscess, diabetes]
  symptoms_began: {type: date, description: When signs were first noticed, prefer: past}
  treated_on: {type: date, description: Date of the vet visit, prefer: past}
  bill_total: {type: money, description: Invoice total}
