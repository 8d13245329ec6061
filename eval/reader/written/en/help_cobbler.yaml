name: help_cobbler
description: A shoe and leather repair counter
language: en
intents:
  new_repair:
    description: Ask for a repair
    examples: [can you fix my boots, these need new heels, I have a bag to be mended, I want to book a repair]
    required: [article, jobs]
    optional: [collectOn]
  check_progress:
    description: Ask about a repair left at the shop
    examples: [are my shoes ready, any news on my repair, when can I collect, I am chasing my ticket]
    required: [ticket]
    optional: [article, leftOn, collectOn]
  complain:
    description: Report a poor repair
    examples: [the heel came off again, I am unhappy with the work, your repair did not last, you damaged my shoes]
    required: [ticket]
    optional: [article, leftOn]
entities:
  article:
    type: text
    description: The kind of thing being repaired
    examples: [ankle boots, leather satchel, brown brogues, walking boots, dance shoes, belt, suede loafers, riding boots]
  ticket: {type: pattern, pattern: 'T-\d{4}', description: Repair ticket number}
  jobs:
    type: choice
    many: true
    description: Work requested
    values: {soles: [resole], heels: [reheel], stitching: [restitch], zip: [zipper], polish: [shine]}
  leftOn: {type: date, prefer: past, description: Day the item was handed in}
  collectOn: {type: date, description: Day the customer will collect it}
