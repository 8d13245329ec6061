name: desk_trade_licences
description: Street trading and event licences
language: en
intents:
  street_trading:
    description: Apply to trade on the street
    examples: [market stall licence, food truck permit, sell on the street, trading pitch]
    required: [goods, pitch]
    optional: [trading_days, hygiene_rating, insured]
  event_notice:
    description: Licence a one-off event
    examples: [temporary event notice, sell alcohol at a fete, street party permit, licence for a gig]
    required: [event_day]
    optional: [from_time, to_time, crowd, alcohol]
  transfer_licence:
    description: Transfer a licence
    examples: [transfer my licence, new owner taking over, change licence holder, selling my stall]
    required: [holder_new]
    optional: [holder_old]
entities:
  goods:
    type: text
    description: What is sold
    examples: [jerk chicken, second hand books, cut flowers, bubble tea, handmade soap, phone cases, crepes, vintage clothes]
  pitch:
    type: text
    description: Trading spot
    examples: [Castle Square, Station Approach, the Quayside, Broad Street, Victoria Park gate, Corn Market, Pier Head, Church Green]
  trading_days:
    type: choice
    description: Days of trading
    many: true
    values: [weekdays, saturday, sunday]
  hygiene_rating: {type: integer, description: Food hygiene score}
  crowd: {type: integer, description: Expected attendance}
  insured: {type: boolean, description: Holds liability insurance}
  alcohol: {type: boolean, description: Alcohol will be sold}
  event_day: {type: date, description: Event date}
  from_time: {type: time, description: Start}
  to_time: {type: time, description: Finish}
  holder_old:
    type: text
    description: Present licence holder
    examples: [Winston Clarke, Maria Popescu, Ali Yildiz, Jean Tully, Bao Tran, Keith Sugden, Amina Jalloh, Rocco Neri]
  holder_new:
    type: text
    description: Incoming holder
    examples: [Leon Clarke, Daria Ionescu, Emre Kaya, Fiona Birch, Linh Do, Marcy Webb, Sekou Toure, Gina Neri]
