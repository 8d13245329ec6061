name: desk_maternity_unit
description: Maternity clinic bookings
language: en
intents:
  self_refer:
    description: Register a pregnancy
    examples: [I'm pregnant, book with a midwife, register for maternity care, first appointment]
    required: [weeks_pregnant]
    optional: [due_date, last_period, first_baby, midwife]
  book_class:
    description: Book antenatal classes
    examples: [antenatal classes, breastfeeding workshop, birth preparation, book a ward tour]
    required: [classes]
    optional: [class_date, places]
  birth_plan:
    description: Record birth preferences
    examples: [update my birth plan, I want a home birth, change where I give birth, add my birth partner]
    required: [place_wanted]
    optional: [place_booked, birth_partner]
entities:
  weeks_pregnant: {type: integer, description: Weeks along}
  due_date: {type: date, description: Expected date of birth}
  last_period: {type: date, description: First day of the last period, prefer: past}
  first_baby: {type: boolean, description: First pregnancy}
  midwife:
    type: text
    description: Named midwife
    examples: [Joanne Platt, Blessing Eze, Carys Morgan, Anjali Desai, Marie Leclerc, Ruth Abara, Kirsty Bain, Lina Haddad]
  birth_partner:
    type: text
    description: Person attending the birth
    examples: [Daniel Osei, Marco Bellini, Aunty Bisi, Hannah Voss, Wei Jie Tan, Rafael Ortiz, Nadine Clark, Imran Shah]
  classes:
    type: choice
    description: Classes
    many: true
    values: [labour, feeding, first aid, ward tour]
  class_date: {type: date, description: Class day}
  places: {type: integer, description: Places in the class}
  place_booked:
    type: choice
    description: Birth setting on record
    values: [home, birth centre, labour ward]
  place_wanted:
    type: choice
    description: Birth setting preferred
    values: [home, birth centre, labour ward]
