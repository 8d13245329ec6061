name: desk_trip_cover
description: Travel insurance
language: en
intents:
  buy_policy:
    description: Buy travel insurance
    examples: [insure my trip, holiday cover, I need travel insurance, quote for two weeks abroad]
    required: [destination, leave_date]
    optional: [back_date, n_adults, n_children, activities, has_conditions]
  extend_policy:
    description: Extend cover
    examples: [staying longer, extend my policy, change my return date, add a few days]
    required: [back_date]
    optional: [policy_id]
  baggage_claim:
    description: Claim for lost belongings
    examples: [my bag was stolen, lost luggage claim, claim for my camera, airline lost my case]
    required: [lost_item]
    optional: [lost_on, item_cost, policy_id]
entities:
  destination:
    type: text
    description: Country or place visited
    examples: [Costa Rica, Vietnam, the Canary Islands, New Zealand, Morocco, Banff, South Korea, Crete]
  leave_date: {type: date, description: First day of the trip}
  back_date: {type: date, description: Day of return}
  n_adults: {type: integer, description: Adults insured}
  n_children: {type: integer, description: Children insured}
  activities:
    type: choice
    description: Sports to cover
    many: true
    values: [skiing, diving, trekking, golf]
  has_conditions: {type: boolean, description: Any pre-existing medical condition}
  lost_item:
    type: text
    description: What was lost or stolen
    examples: [Canon camera, blue suitcase, wedding ring, prescription sunglasses, iPad mini, leather backpack, hearing aid, ski jacket]
  lost_on: {type: date, description: When it went missing, prefer: past}
  item_cost: {type: money, description: Purchase price of the item}
  policy_id: {type: pattern, description: Policy number, pattern: 'TI-\d{6}'}
