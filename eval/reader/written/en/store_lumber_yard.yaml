name: store_lumber_yard
description: Builders' merchant
language: en
intents:
  order_materials:
    description: Order timber and boards
    examples: [need some lumber, order plywood, get me studs, materials for a deck]
    required: [material, piece_count]
    optional: [length_ft, site_address, drop_day, drop_time]
  amend_delivery:
    description: Change a booked drop
    examples: [move my delivery, different site, change the drop time, push the load back]
    required: [ticket]
    optional: [drop_day, drop_time, site_address, forklift]
  return_surplus:
    description: Return leftovers
    examples: [I have leftover boards, take back extras, return unused timber, credit for surplus]
    required: [return_count]
    optional: [material, ticket, bought]
entities:
  material:
    type: text
    description: Product
    examples: [cedar decking, birch plywood, pine studs, fence pickets, oak skirting, OSB sheets, treated joists, drywall]
  piece_count: {type: integer, description: Pieces to buy}
  length_ft: {type: integer, description: Length of each piece in feet}
  return_count: {type: integer, description: Pieces coming back}
  site_address:
    type: text
    description: Job site
    examples: [41 Quarry Road, Lot 9 Meadow View, 1800 Industrial Pkwy, 3 Church Close, '76 Ridge Ave, Boone', 220 Canal Street, 15 Orchard Row,
      509 N Elm St]
  drop_day: {type: date, description: Delivery day}
  drop_time: {type: time, description: Delivery time}
  bought: {type: date, description: When the goods were bought, prefer: past}
  ticket: {type: pattern, description: Sales ticket, pattern: 'T\d{5}'}
  forklift: {type: boolean, description: Whether the site has a forklift}
