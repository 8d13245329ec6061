name: desk_podcast_ads
description: Advertising sales for a radio station
language: en
intents:
  book_campaign:
    description: Book advertising
    examples: [advertise on your station, book radio ads, run a campaign, sponsor a show]
    required: [advertiser, air_from]
    optional: [air_until, dayparts, spot_seconds, spots_per_day, budget, need_production]
  make_good:
    description: Complain about missed spots
    examples: [my ad didn't air, spots were missed, wrong ad played, make good]
    required: [missed_date]
    optional: [spots_booked, spots_aired]
  change_copy:
    description: Change the advert
    examples: [update my ad, new script, change the voice, swap the creative]
    required: [voice]
    optional: [air_from]
entities:
  advertiser:
    type: text
    description: Business advertised
    examples: [Mario's Pizzeria, Dale Motors, Sunny Days Nursery, Carpet Kingdom, Lakeside Dental, Hopwood Brewery, FitZone, Baxter Law]
  air_from: {type: date, description: First day on air}
  air_until: {type: date, description: Last day on air}
  missed_date: {type: date, description: Day spots were missed, prefer: past}
  dayparts:
    type: choice
    description: Times of day
    many: true
    values: [breakfast, daytime, drive, overnight]
  spot_seconds: {type: integer, description: Advert length}
  spots_per_day: {type: integer, description: Plays per day wanted}
  spots_booked: {type: integer, description: Plays that were paid for}
  spots_aired: {type: integer, description: Plays that went out}
  budget: {type: money, description: Total budget}
  need_production: {type: boolean, description: Station must make the advert}
  voice:
    type: choice
    description: Voice-over
    values: [male, female, owner]
