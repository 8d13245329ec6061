name: desk_holiday_cottages
description: Holiday cottage agency
language: en
intents:
  find_cottage:
    description: Book a cottage
    examples: [cottage for a week, holiday let by the sea, book a lodge, somewhere for the family]
    required: [region, arrive]
    optional: [depart, beds, baths, must_haves, dogs]
  move_dates:
    description: Move a stay
    examples: [change our dates, move the holiday, come a week later, shift my booking]
    required: [arrive]
    optional: [original_arrival, cottage]
  pay_balance:
    description: Pay what is left
    examples: [pay the balance, final payment, how much do I owe, settle up]
    required: [paying_now]
    optional: [already_paid]
entities:
  region:
    type: text
    description: Area
    examples: [Cornwall, the Lake District, Cape Cod, Pembrokeshire, the Cotswolds, Skye, Northumberland, the Outer Banks]
  cottage:
    type: text
    description: Property
    examples: [Puffin Cottage, The Old Dairy, Heron Lodge, Seagrass, Bramble Barn, Keeper's House, Driftwood, Mill Loft]
  arrive: {type: date, description: Arrival wanted}
  depart: {type: date, description: Departure}
  original_arrival: {type: date, description: Arrival on the existing booking}
  beds: {type: integer, description: Bedrooms}
  baths: {type: integer, description: Bathrooms}
  dogs: {type: integer, description: Dogs coming}
  must_haves:
    type: choice
    description: Required features
    many: true
    values: [hot tub, wood burner, garden, sea view]
  already_paid: {type: money, description: Paid so far}
  paying_now: {type: money, description: Payment being made}
