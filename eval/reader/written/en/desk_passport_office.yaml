name: desk_passport_office
description: Passport applications
language: en
intents:
  renew:
    description: Renew a passport
    examples: [renew my passport, passport is expiring, get a new passport, mine ran out]
    required: [holder_name]
    optional: [travel_date, service_level, name_changed, previous_name]
  report_lost:
    description: Report a passport missing
    examples: [lost my passport, passport was stolen, can't find my passport, cancel a missing passport]
    required: [last_seen]
    optional: [lost_where, holder_name]
  track_application:
    description: Follow an application
    examples: [where is my passport, application status, has it been printed, still waiting]
    required: [application_no]
    optional: [applied_on, travel_date]
entities:
  holder_name:
    type: text
    description: Full name to print in the passport
    examples: [Amelia Nkemelu, Jorge Luis Paredes, Wen Jiabei, Katarzyna Nowak, Idris Mahmoud, Fiona MacLeod, Arjun Sethi, Leila Ben Ali]
  previous_name:
    type: text
    description: Name in the old passport
    examples: [Amelia Grant, Sofia Petrova, Hana Kim, Ruth Okonkwo, Claire Dubois, Priya Nair, Dana Weiss, Eva Horvath]
  name_changed: {type: boolean, description: Name differs from the old passport}
  travel_date: {type: date, description: Next planned trip}
  applied_on: {type: date, description: Date the application was sent, prefer: past}
  last_seen: {type: date, description: When the passport was last seen, prefer: past}
  lost_where:
    type: text
    description: Place it went missing
    examples: [Gatwick Airport, a taxi in Rome, Hotel Miramar, the 38 bus, Central Library, Bondi Beach, Penn Station, a hostel in Prague]
  service_level:
    type: choice
    description: Processing speed
    values: [standard, fast track, same day]
  application_no: {type: pattern, description: Application reference, pattern: 'PEX\d{6}'}
