name: desk_window_glazing
description: Glaziers and window repairs
language: en
intents:
  broken_glass:
    description: Repair broken glass
    examples: [smashed window, cracked pane, board up my shop, glass repair]
    required: [room]
    optional: [width_cm, height_cm, broken_on, glass_wanted, board_up]
  replace_windows:
    description: Quote for new windows
    examples: [new windows quote, replace my frames, double glazing, upgrade my windows]
    required: [windows]
    optional: [doors, frame_existing, frame_new, measure_on]
  guarantee:
    description: Claim under guarantee
    examples: [misted unit, handle has broken, under guarantee, draughty window you fitted]
    required: [installed]
    optional: [room]
entities:
  room:
    type: text
    description: Where the window is
    examples: [kitchen, front bedroom, shop front, conservatory, landing, downstairs toilet, loft, living room]
  width_cm: {type: number, description: Width in cm}
  height_cm: {type: number, description: Height in cm}
  broken_on: {type: date, description: When it broke, prefer: past}
  installed: {type: date, description: When we fitted it, prefer: past}
  measure_on: {type: date, description: Day of our visit}
  glass_wanted:
    type: choice
    description: Glass type
    values: [clear, frosted, toughened]
  board_up: {type: boolean, description: Needs securing straight away}
  windows: {type: integer, description: Windows to replace}
  doors: {type: integer, description: Doors to replace}
  frame_existing:
    type: choice
    description: Present frames
    values: [wood, upvc, aluminium]
  frame_new:
    type: choice
    description: Frames wanted
    values: [wood, upvc, aluminium]
