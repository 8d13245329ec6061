name: help_cattery
description: A boarding cattery
language: en
intents:
  book_stay:
    description: Book a stay for a cat
    examples: [I need boarding for my cat, do you have space, book a pen, we are going away and need a cattery]
    required: [catName, arrival, departure]
    optional: [ownerName, penWanted, vaccinatedOn, needsMedication]
  amend_stay:
    description: Change a stay that is already booked
    examples: [can she stay longer, change my dates, upgrade his pen, we are coming home early]
    required: [ownerName]
    optional: [arrival, departure, penBooked, penWanted]
  ask_after_cat:
    description: Ask how a boarding cat is doing
    examples: [how is my cat, is he eating, has she settled in, can you send an update]
    required: [catName]
    optional: [ownerName]
entities:
  catName:
    type: text
    description: The cat's name
    examples: [Smudge, Oliver, Miso, Duchess, Tiger Lily, Gizmo, Salem, Mr Tibbs]
  ownerName:
    type: text
    description: Owner's full name
    examples: [Joanna Reyes, Felix Braun, Adaeze Okeke, Min-jun Lee, Clare Hopkins, Tariq Aziz, Sofia Petrova, Hugh Lennox]
  arrival: {type: date, description: Day the cat is dropped off}
  departure: {type: date, description: Day the cat goes home}
  vaccinatedOn: {type: date, prefer: past, description: Date of the last vaccination}
  penBooked: {type: choice, description: Pen on the existing booking, values: [standard, garden view, family suite]}
  penWanted: {type: choice, description: Pen the owner asks for, values: [standard, garden view, family suite]}
  needsMedication: {type: boolean, description: Whether staff must give medicine}
