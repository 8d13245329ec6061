name: store_vinyl_records
description: Record shop mail order
language: en
intents:
  buy_record:
    description: Buy a record
    examples: [order an LP, do you have this album, buy on vinyl, preorder the reissue]
    required: [album]
    optional: [artist, medium, max_price]
  bad_pressing:
    description: Report a faulty record
    examples: [record is warped, it skips, sleeve is split, bad pressing]
    required: [album]
    optional: [order_no, turned_up, remedy]
  sell_collection:
    description: Sell records to the shop
    examples: [sell my records, value my collection, buy my dad's LPs, selling CDs]
    required: [lp_count]
    optional: [cd_count, appointment]
entities:
  album:
    type: text
    description: Album title
    examples: [Midnight Ferry, Blue Hours, Songs from the Attic, Live in Lagos, Paper Moons, Northern Soul Vol 2, Static Bloom, The Long Way Home]
  artist:
    type: text
    description: Artist
    examples: [The Lanterns, Mira Sol, Otis Crane, Velvet Harbour, DJ Koto, Ana Brandt Trio, Low Meadow, Kid Atlas]
  medium:
    type: choice
    description: Format
    values:
      vinyl: [LP]
      CD: []
      cassette: [tape]
  max_price: {type: money, description: Price limit}
  lp_count: {type: integer, description: LPs to sell}
  cd_count: {type: integer, description: CDs to sell}
  appointment: {type: date, description: Valuation day}
  turned_up: {type: date, description: When the order arrived, prefer: past}
  remedy:
    type: choice
    description: Remedy
    values:
      swap: [replacement]
      refund: []
      credit: []
  order_no: {type: pattern, description: Order number, pattern: 'RS\d{5}'}
