name: desk_lettings_office
description: Letting agent for applicants and tenants
language: en
intents:
  arrange_viewing:
    description: View a rental
    examples: [book a viewing, can I see the flat, view a property, show me round]
    required: [listing, viewing_day]
    optional: [viewing_time]
  make_offer:
    description: Offer on a rental
    examples: [I want to take it, make an offer, apply for the flat, offer under asking]
    required: [offer_rent]
    optional: [asking_rent, tenancy_start, lease_months, furnishing, has_pets, guarantor]
  deposit_return:
    description: Get a deposit back
    examples: [return my deposit, deductions are unfair, where's my deposit, bond refund]
    required: [vacated]
    optional: [deposit_held]
entities:
  listing:
    type: text
    description: Property
    examples: [the Canal Street loft, 14 Byron Road, Maple Court studio, 2 Wharf Mews, the Hilltop cottage, 'Flat 8, Zenith House', 55 Oxford
        Gardens, the Park Lane duplex]
  viewing_day: {type: date, description: Viewing date}
  viewing_time: {type: time, description: Viewing time}
  tenancy_start: {type: date, description: Move-in date}
  vacated: {type: date, description: When the keys were handed back, prefer: past}
  asking_rent: {type: money, description: Advertised rent}
  offer_rent: {type: money, description: Rent offered}
  deposit_held: {type: money, description: Deposit lodged}
  lease_months: {type: integer, description: Tenancy length}
  furnishing:
    type: choice
    description: Furnishing wanted
    values: [furnished, part furnished, unfurnished]
  has_pets: {type: boolean, description: Applicant has pets}
  guarantor:
    type: text
    description: Guarantor's name
    examples: [Judith Amankwah, Paolo Greco, Ravi Subramanian, Moira Kerr, Chen Guoqiang, Ahmed Zaki, Lorna Bates, Istvan Toth]
