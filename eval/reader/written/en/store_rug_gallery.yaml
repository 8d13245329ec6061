name: store_rug_gallery
description: Rug and carpet seller
language: en
intents:
  home_trial:
    description: Try a rug at home
    examples: [try it at home, home trial, see it in my room, borrow a rug]
    required: [rug]
    optional: [drop_off, take_back, home_address]
  purchase_rug:
    description: Buy a rug
    examples: [I'll buy it, order a runner, keep the rug, purchase this one]
    required: [rug]
    optional: [size_wanted, pad, offer]
  size_swap:
    description: Exchange the size
    examples: [rug is too small, need a bigger one, swap size, too large for the room]
    required: [size_wanted]
    optional: [size_owned, rug, invoice]
entities:
  rug:
    type: text
    description: Rug
    examples: [Heriz Red, Moroccan Shag, Jute Braid, Kilim Sunset, Ziegler Cream, Gabbeh Blue, Sisal Border, Tabriz Medallion]
  size_owned:
    type: choice
    description: Size they have
    values:
      5x8: []
      6x9: []
      8x10: []
      9x12: []
      runner: []
  size_wanted:
    type: choice
    description: Size they want
    values:
      5x8: []
      6x9: []
      8x10: []
      9x12: []
      runner: []
  pad: {type: boolean, description: Add a rug pad}
  offer: {type: money, description: Price agreed or offered}
  drop_off: {type: date, description: Day it is brought}
  take_back: {type: date, description: Day it is collected}
  home_address:
    type: text
    description: Address
    examples: [17 Clarendon Street, 820 Magnolia Ave, 4 Bishops Walk, 55 West 11th St, 29 Holm Oak Road, 6 Regent Square, 1400 Canyon Dr, 38 Ferry
        Lane]
  invoice: {type: pattern, description: Invoice, pattern: 'RG\d{5}'}
  delivered: {type: date, description: When their rug came, prefer: past}
