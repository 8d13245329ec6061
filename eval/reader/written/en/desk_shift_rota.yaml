name: desk_shift_rota
description: Shift scheduling for hourly staff
language: en
intents:
  swap_shift:
    description: Swap a shift
    examples: [swap my shift, trade with a coworker, can someone take my shift, switch days]
    required: [give_day]
    optional: [take_day, swap_with, shift_have, shift_want]
  change_hours:
    description: Change contracted hours
    examples: [more hours please, cut my hours, go full time, change my contract]
    required: [hours_wanted]
    optional: [hours_contract, departments]
  fix_clock:
    description: Correct a timecard
    examples: [forgot to clock out, my timecard is wrong, missed punch, fix my hours]
    required: [worked_on]
    optional: [clock_in, clock_out, took_break]
entities:
  give_day: {type: date, description: Day being given up}
  take_day: {type: date, description: Day worked instead}
  swap_with:
    type: text
    description: Colleague in the swap
    examples: [Jamal Wright, Oksana Bilyk, Tia Fonoti, Raj Dhillon, Carmen Lugo, Ewan Ross, Mimi Dang, Kojo Antwi]
  shift_have:
    type: choice
    description: Shift on the rota
    values: [early, late, night]
  shift_want:
    type: choice
    description: Shift wanted
    values: [early, late, night]
  hours_contract: {type: number, description: Weekly hours now}
  hours_wanted: {type: number, description: Weekly hours wanted}
  departments:
    type: choice
    description: Areas they will work in
    many: true
    values: [tills, bakery, stockroom, deliveries]
  worked_on: {type: date, description: Day of the timecard, prefer: past}
  clock_in: {type: time, description: Actual start}
  clock_out: {type: time, description: Actual finish}
  took_break: {type: boolean, description: Took the unpaid break}
