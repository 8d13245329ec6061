name: desk_blood_donor
description: Blood donation appointments
language: en
intents:
  book_donation:
    description: Book to donate
    examples: [give blood, book a donation, donate plasma, next session near me]
    required: [venue, donate_on]
    optional: [donation_type, slot_time, last_gave, feeling_well]
  eligibility:
    description: Check whether one can donate
    examples: [can I donate, am I eligible, I had a tattoo, I've been abroad]
    required: [last_gave]
    optional: [travelled_to, weight_kg, age]
  contact_prefs:
    description: Change how we get in touch
    examples: [stop calling me, text me reminders, update contact preferences, change my number]
    required: [contact_by]
    optional: [mobile]
entities:
  venue:
    type: text
    description: Donation site
    examples: [St Luke's Hall, the West End centre, Civic Library, Rovers Stadium, Northside Mall, the mobile unit, Trinity School, Town Hall]
  donate_on: {type: date, description: Appointment day}
  last_gave: {type: date, description: Previous donation, prefer: past}
  slot_time: {type: time, description: Appointment time}
  donation_type:
    type: choice
    description: What is donated
    values: [whole blood, plasma, platelets]
  travelled_to:
    type: text
    description: Recent foreign travel
    examples: [Ghana, Brazil, northern Italy, India, Florida, Cambodia, Tanzania, Colombia]
  weight_kg: {type: number, description: Donor weight}
  age: {type: integer, description: Donor age}
  feeling_well: {type: boolean, description: Free of illness at present}
  contact_by:
    type: choice
    description: Allowed contact methods
    many: true
    values: [text, email, phone, post]
  mobile: {type: phone, description: Mobile number}
