name: store_paint_shop
description: Paint and decorating supplies
language: en
intents:
  mix_paint:
    description: Order tinted paint
    examples: [I need paint, mix me a colour, order two gallons, buy wall paint]
    required: [colour_name, gallons]
    optional: [finish, tools, pickup_at]
  bad_mix:
    description: Report a wrong tint or sheen
    examples: [colour doesn't match, wrong sheen, paint was mixed wrong, not what I asked for]
    required: [colour_name]
    optional: [finish, finish_supplied, mixed_on]
  return_cans:
    description: Return unopened cans
    examples: [return extra paint, unopened cans, bought too much, refund leftover]
    required: [cans_back]
    optional: [receipt]
entities:
  colour_name:
    type: text
    description: Paint colour
    examples: [Sea Salt, Hale Navy, Swiss Coffee, Agreeable Gray, Terracotta Dusk, Forest Floor, Lemon Chiffon, Pale Oak]
  gallons: {type: number, description: Gallons to mix}
  cans_back: {type: integer, description: Cans being returned}
  finish:
    type: choice
    description: Sheen the customer wants
    values:
      matte: [flat]
      eggshell: []
      satin: []
      gloss: []
  finish_supplied:
    type: choice
    description: Sheen they were given
    values:
      matte: [flat]
      eggshell: []
      satin: []
      gloss: []
  tools:
    type: choice
    description: Tools added
    values:
      roller: []
      brush: []
      tape: []
      drop cloth: []
    many: true
  mixed_on: {type: date, description: When it was mixed, prefer: past}
  pickup_day: {type: date, description: Day of pickup}
  pickup_at: {type: time, description: Time of pickup}
  receipt: {type: pattern, description: Receipt number, pattern: 'R\d{6}'}
