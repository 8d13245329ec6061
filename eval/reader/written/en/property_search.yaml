name: property_search
description: Finding a home to rent or buy
language: en
intents:
  search:
    description: Look for a home
    examples: [I'm looking for a flat, we need more space, show me houses, apartments near downtown]
    required: [neighbourhood]
    optional: [deal, min_price, max_price, min_beds, must_have, furnished]
  view:
    description: Arrange a viewing
    examples: [can I see it, book a viewing, I'd like a tour, when can we look round]
    required: [listing, view_date]
    optional: [view_time, my_phone]
entities:
  neighbourhood:
    type: text
    description: Area to look in
    examples: [Capitol Hill, Peckham, Fremont, Didsbury, Astoria, West End, Santa Rosa, Leith, Oak Park, Bedminster, Silver Lake, Walnut Creek]
  listing:
    type: text
    description: The property
    examples: [Alder Court, Parkside Lofts, 12 Mason Street, The Maltings, Vista Apartments, 88 Crescent Road, Heron Wharf, Sycamore Commons,
      5 Bell Yard, Skyline Towers, Ivy House, 301 Dover Ave]
  deal:
    type: choice
    description: Renting or buying
    values:
      rent: [let, lease]
      buy: [purchase]
  min_price: {type: money, description: Lowest price}
  max_price: {type: money, description: Highest price}
  min_beds: {type: integer, description: Fewest bedrooms}
  must_have:
    type: choice
    description: Features required
    many: true
    values:
      garden: [yard]
      parking: [garage]
      balcony: []
      laundry: [washer]
      pets allowed: []
      gym: []
  furnished: {type: boolean, description: Whether it should be furnished}
  view_date: {type: date, description: Day of the viewing}
  view_time: {type: time, description: Time of the viewing}
  my_phone: {type: phone, description: The customer's phone}
