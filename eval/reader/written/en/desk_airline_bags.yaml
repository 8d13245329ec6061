name: desk_airline_bags
description: Airline baggage service
language: en
intents:
  delayed_bag:
    description: Report a bag that did not arrive
    examples: [my bag didn't arrive, missing suitcase, luggage not on the belt, where's my bag]
    required: [bag_desc]
    optional: [flew_from, flew_to, landed_on, bags_checked, bags_missing]
  deliver_bag:
    description: Arrange delivery of a found bag
    examples: [deliver my bag, send it to my hotel, change delivery address, when will it come]
    required: [deliver_to]
    optional: [deliver_day, leave_unattended]
  interim_costs:
    description: Claim for essentials
    examples: [claim for clothes, reimburse toiletries, expenses while my bag was lost, interim expenses]
    required: [spend]
    optional: [bought_items]
entities:
  bag_desc:
    type: text
    description: What the bag looks like
    examples: [black Samsonite, red duffel, silver hard case, green rucksack, navy holdall, pink spinner, golf bag, brown leather trunk]
  flew_from:
    type: text
    description: Departure city
    examples: [Lisbon, Chicago, Dubai, Nairobi, Oslo, Seoul, Lima, Edinburgh]
  flew_to:
    type: text
    description: Arrival city
    examples: [Boston, Rome, Sydney, Amsterdam, Denver, Athens, Vancouver, Delhi]
  landed_on: {type: date, description: Arrival date, prefer: past}
  deliver_day: {type: date, description: Delivery date}
  bags_checked: {type: integer, description: Bags handed in}
  bags_missing: {type: integer, description: Bags not received}
  deliver_to:
    type: text
    description: Delivery place
    examples: [Hotel Artemide, 44 Beacon Street, the Hilton Midtown, 12 Via Roma, Seaview Hostel, 8 Kings Parade, Ibis Centraal, 290 Pearl St]
  leave_unattended: {type: boolean, description: May be left without a signature}
  spend: {type: money, description: Spent on essentials}
  bought_items:
    type: choice
    description: What was bought
    many: true
    values: [clothes, toiletries, shoes, medicine]
