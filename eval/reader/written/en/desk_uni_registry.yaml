name: desk_uni_registry
description: University student records
language: en
intents:
  order_transcript:
    description: Order transcripts
    examples: [I need my transcript, send my grades to an employer, official transcript copies, proof of my degree]
    required: [copies, recipient]
    optional: [format, needed_by, graduated]
  swap_module:
    description: Change a module
    examples: [drop a class, swap modules, switch my elective, add a course]
    required: [module_in]
    optional: [module_out]
  change_mode:
    description: Switch study mode
    examples: [go part time, switch to online study, return to full time, change how I study]
    required: [mode_requested]
    optional: [mode_present, on_visa]
entities:
  copies: {type: integer, description: Number of transcripts}
  recipient:
    type: text
    description: Who the transcript goes to
    examples: [McGill University, Deloitte, the Nursing Council, ETH Zurich, Teach First, WES, City of Austin, Monash Admissions]
  format:
    type: choice
    description: Delivery form
    values: [paper, pdf]
  needed_by: {type: date, description: Deadline}
  graduated: {type: date, description: Graduation date, prefer: past}
  module_out:
    type: text
    description: Module being dropped
    examples: [Organic Chemistry, Intro to Logic, Statistics II, Medieval History, Microeconomics, French B1, Thermodynamics, Contract Law]
  module_in:
    type: text
    description: Module being added
    examples: [Data Ethics, Marine Biology, Creative Writing, Linear Algebra, Film Studies, Spanish A2, Game Theory, Public Health]
  mode_present:
    type: choice
    description: How they study now
    values: [full time, part time, distance]
  mode_requested:
    type: choice
    description: How they want to study
    values: [full time, part time, distance]
  on_visa: {type: boolean, description: Holds a student visa}
