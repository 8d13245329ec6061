name: desk_yoga_studio
description: Yoga and pilates studio
language: en
intents:
  book_class:
    description: Book a class
    examples: [book yoga, space in pilates, reserve a mat, sign me up for tonight]
    required: [style, class_day]
    optional: [class_time, teacher, hire, spots]
  buy_pack:
    description: Buy a class pack
    examples: [buy ten classes, class pass, top up my credits, get a bundle]
    required: [pack_size]
    optional: []
  freeze:
    description: Freeze a membership
    examples: [freeze my membership, I'm injured, put it on hold, pause while I travel]
    required: [freeze_start]
    optional: [freeze_end, medical]
  late_fee:
    description: Dispute a no-show fee
    examples: [charged for a missed class, waive the fee, I did cancel, no show charge]
    required: [missed_day]
    optional: [fee]
entities:
  style:
    type: choice
    description: Class style
    values: [vinyasa, yin, hot, pilates]
  class_day: {type: date, description: Day of the class}
  class_time: {type: time, description: Start time}
  teacher:
    type: text
    description: Teacher
    examples: [Anouk, Devi Raman, Marcus Bell, Saoirse, Tomoko Hara, Elijah, Paz Romero, Ingrid]
  spots: {type: integer, description: Places to book}
  pack_size: {type: integer, description: Classes in the pack}
  hire:
    type: choice
    description: Things to hire
    many: true
    values: [mat, towel, blocks, locker]
  freeze_start: {type: date, description: First frozen day}
  freeze_end: {type: date, description: Last frozen day}
  medical: {type: boolean, description: The freeze is for health reasons}
  missed_day: {type: date, description: Day of the missed class, prefer: past}
  fee: {type: money, description: Fee charged}
