name: help_parcel_lockers
description: Support for a network of self-service parcel lockers
language: en
intents:
  cannot_open:
    description: Get help with a locker that will not open
    examples: [the door will not open, my code is not working, the screen is frozen, I cannot get my parcel out]
    required: [parcel_id, current_site]
  extend_hold:
    description: Keep a parcel in the locker for longer
    examples: [can you hold it longer, I need more time to collect, please do not send it back, extend my deadline]
    required: [parcel_id, hold_until]
  redirect:
    description: Move a parcel to another locker
    examples: [send it to another locker, I picked the wrong location, move my parcel closer, change the pickup point]
    required: [parcel_id, new_site]
    optional: [current_site]
entities:
  parcel_id: {type: pattern, pattern: 'LK\d{7}', description: Parcel tracking number}
  current_site:
    type: text
    description: Locker location where the parcel is now
    examples: [Mill Road, Central Station, Oakwood Library, Harbour Square, Westgate Mall, Elm Park, North Campus, Bridge Street]
  new_site:
    type: text
    description: Locker location the parcel should be moved to
    examples: [Market Place, Riverside Gym, Union Street, Airport Parkway, Castle Hill, Southfield Plaza, Town Hall, Kingsway]
  hold_until: {type: date, description: New last day for collection}
