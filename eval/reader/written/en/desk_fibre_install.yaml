name: desk_fibre_install
description: Full fibre broadband orders
language: en
intents:
  order_fibre:
    description: Order a connection
    examples: [get fibre, sign up for broadband, is fibre available, new internet connection]
    required: [installAddress, planWanted]
    optional: [installDate, extras, landlordOk]
  change_speed:
    description: Move to another speed
    examples: [faster internet, downgrade my speed, upgrade to gigabit, change plan]
    required: [planWanted]
    optional: [planCurrent]
  slow_speed:
    description: Report slow speeds
    examples: [internet is slow, not getting my speed, speed test is bad, buffering all the time]
    required: [downMbps]
    optional: [upMbps, slowSince, wired]
entities:
  installAddress:
    type: text
    description: Where the line goes
    examples: [19 Beacon Hill, 'Flat 4, Tower Wharf', 230 Alameda Street, 8 Nettle Lane, 51 Crown Terrace, 'Apt 7, 12 Ocean Pkwy', 'Willow Farm,
        Diss', 64 Garnet Road]
  planCurrent:
    type: choice
    description: Plan they have
    values: [essential, plus, gigabit]
  planWanted:
    type: choice
    description: Plan they want
    values: [essential, plus, gigabit]
  installDate: {type: date, description: Engineer date}
  slowSince: {type: date, description: When the slowness began, prefer: past}
  downMbps: {type: number, description: Measured download speed}
  upMbps: {type: number, description: Measured upload speed}
  wired: {type: boolean, description: Tested over a cable}
  landlordOk: {type: boolean, description: Owner has agreed to drilling}
  extras:
    type: choice
    description: Add-ons
    many: true
    values: [mesh, static ip, landline]
