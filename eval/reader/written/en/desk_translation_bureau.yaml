name: desk_translation_bureau
description: Certified translation and interpreting
language: en
intents:
  translate:
    description: Order a translation
    examples: [translate my certificate, certified translation, need this in English, translate a contract]
    required: [doc, source_lang, target_lang]
    optional: [pages, due, certified]
  interpreter:
    description: Book an interpreter
    examples: [book an interpreter, need someone to interpret, interpreter for court, phone interpreting]
    required: [target_lang, booking_day]
    optional: [hours, onsite]
  correction:
    description: Ask for a correction
    examples: [mistake in my translation, name is misspelled, fix the translation, wrong date in the document]
    required: [doc]
    optional: [delivered, correct_name]
entities:
  doc:
    type: text
    description: Document
    examples: [birth certificate, tenancy agreement, degree diploma, medical report, police clearance, user manual, bank statement, divorce decree]
  source_lang:
    type: choice
    description: Language it is in
    values: [english, spanish, polish, arabic, french]
  target_lang:
    type: choice
    description: Language needed
    values: [english, spanish, polish, arabic, french]
  pages: {type: integer, description: Page count}
  hours: {type: number, description: Hours of interpreting}
  due: {type: date, description: Deadline}
  booking_day: {type: date, description: Day the interpreter is needed}
  delivered: {type: date, description: When we delivered it, prefer: past}
  certified: {type: boolean, description: Needs an official stamp}
  onsite: {type: boolean, description: Interpreter attends in person}
  correct_name:
    type: text
    description: Name as it should appear
    examples: [Malgorzata Kubiak, Youssef El Amrani, Ines Carrasco, Jean-Baptiste Roy, Layla Haddad, Wojciech Sowa, Nuria Pons, Karim Saleh]
