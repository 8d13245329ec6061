name: sofa_delivery
description: Furniture orders and delivery
language: en
intents:
  schedule:
    description: Arrange delivery
    examples: [when is my sofa coming, book delivery, change my delivery day, arrange a drop-off]
    required: [sales_order, delivery_date]
    optional: [slot, assembly, haul_away, floor, door_width]
  wrong_item:
    description: Put right a wrong or damaged piece
    examples: [you sent the wrong colour, it arrived scratched, screws are missing, this isn't what I ordered]
    required: [sales_order, piece]
    optional: [got_fabric, ordered_fabric, missing_parts, received_on, discount]
entities:
  sales_order: {type: pattern, description: Sales order number, pattern: 'SO-\d{6}'}
  piece:
    type: text
    description: The furniture
    examples: [corner sofa, armchair, dining table, bed frame, wardrobe, bookcase, ottoman, TV stand, loveseat, bunk bed, sideboard, office chair]
  got_fabric:
    type: choice
    description: Colour that was delivered
    values:
      grey: [charcoal]
      green: [olive]
      beige: [oatmeal]
      blue: [teal]
  ordered_fabric:
    type: choice
    description: Colour that was ordered
    values:
      grey: [charcoal]
      green: [olive]
      beige: [oatmeal]
      blue: [teal]
  missing_parts:
    type: choice
    description: Parts missing
    many: true
    values:
      screws: [bolts]
      legs: []
      cushions: []
      instructions: [manual]
      slats: []
  received_on: {type: date, description: When it was delivered, prefer: past}
  delivery_date: {type: date, description: Day to deliver}
  slot: {type: time, description: Delivery time}
  assembly: {type: boolean, description: Whether the crew assembles it}
  haul_away: {type: boolean, description: Whether the old furniture is taken away}
  floor: {type: integer, description: Floor of the home}
  door_width: {type: number, description: Width of the door in cm}
  discount: {type: money, description: Goodwill refund}
