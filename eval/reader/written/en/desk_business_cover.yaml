name: desk_business_cover
description: Small business insurance
language: en
intents:
  new_quote:
    description: Quote for a business
    examples: [insure my business, liability quote, cover for my shop, tradesman insurance]
    required: [trade]
    optional: [covers, turnover, full_timers, part_timers, inception, works_at_height]
  certificate:
    description: Get proof of insurance
    examples: [need a certificate, proof of cover for a client, COI request, send my liability certificate]
    required: [certificate_holder]
    optional: [limit_required, send_email]
  adjust_limit:
    description: Change a limit
    examples: [raise my liability limit, increase my cover, lower my limit, contract needs more cover]
    required: [limit_required]
    optional: [limit_held]
entities:
  trade:
    type: text
    description: Line of work
    examples: [mobile hairdresser, roofing, coffee van, web design, dog walking, bookkeeping, landscape gardening, wedding photography]
  covers:
    type: choice
    description: Covers wanted
    many: true
    values: [public liability, tools, cyber, indemnity]
  turnover: {type: money, description: Yearly revenue}
  limit_held: {type: money, description: Liability limit now}
  limit_required: {type: money, description: Liability limit needed}
  full_timers: {type: integer, description: Full-time staff}
  part_timers: {type: integer, description: Part-time staff}
  inception: {type: date, description: Start of cover}
  works_at_height: {type: boolean, description: Works on ladders or roofs}
  certificate_holder:
    type: text
    description: Client who wants the proof
    examples: [Westfield Management, Camden Council, Turner Construction, Hilton Garden Inn, Oakridge School, Bayer UK, Greystar, Festival Republic]
  send_email: {type: email, description: Where to send it}
