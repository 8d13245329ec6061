name: desk_dry_cleaner
description: Dry cleaning and alterations
language: en
intents:
  collection:
    description: Book a collection
    examples: [collect my dry cleaning, pick up my shirts, laundry collection, clean my suit]
    required: [pickup_day]
    optional: [return_day, shirts, suits, starch]
  alter:
    description: Alter a garment
    examples: [take up my trousers, alter a dress, fix a zip, take in a jacket]
    required: [garment]
    optional: [alterations, return_day]
  damage:
    description: Complain about damage
    examples: [you shrank my jumper, stain is still there, button missing, ruined my coat]
    required: [garment]
    optional: [cleaned_on, garment_cost, remedy]
entities:
  garment:
    type: text
    description: The garment
    examples: [cashmere jumper, navy blazer, silk blouse, wedding dress, wool overcoat, linen trousers, tartan skirt, dinner jacket]
  pickup_day: {type: date, description: Collection day}
  return_day: {type: date, description: Day it is needed back}
  cleaned_on: {type: date, description: When it was cleaned, prefer: past}
  shirts: {type: integer, description: Shirts}
  suits: {type: integer, description: Suits}
  starch: {type: boolean, description: Starch the shirts}
  alterations:
    type: choice
    description: Work wanted
    many: true
    values: [hem, take in, zip, lining]
  garment_cost: {type: money, description: What the garment cost}
  remedy:
    type: choice
    description: What the customer wants
    values: [reclean, refund, replace]
