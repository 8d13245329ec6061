name: desk_pest_control
description: Pest control visits
language: en
intents:
  book_treatment:
    description: Book a treatment
    examples: [I've got mice, wasp nest removal, need an exterminator, bed bug treatment]
    required: [pests]
    optional: [rooms_affected, first_seen, visit_on, pets_home, premises]
  follow_up:
    description: Ask for a return visit
    examples: [they're back, treatment didn't work, need a follow up, still seeing them]
    required: [treated]
    optional: [technician, visit_on]
  contract:
    description: Set up regular visits
    examples: [pest contract, regular inspections, quarterly service, ongoing cover]
    required: [visits_per_year]
    optional: [business_name, premises]
entities:
  pests:
    type: choice
    description: Pests seen
    many: true
    values: [mice, rats, wasps, ants, bed bugs, cockroaches]
  rooms_affected: {type: integer, description: Rooms with activity}
  visits_per_year: {type: integer, description: Routine visits a year}
  first_seen: {type: date, description: First sighting, prefer: past}
  treated: {type: date, description: Date of the last treatment, prefer: past}
  visit_on: {type: date, description: Next visit}
  pets_home: {type: boolean, description: Animals live at the property}
  premises:
    type: choice
    description: Property type
    values: [house, flat, restaurant, warehouse]
  technician:
    type: text
    description: Technician asked for
    examples: [Gary Stubbs, Anita Rao, Milos Jovanovic, Des Okoro, Fran Keel, Yousef Amin, Bea Lorenzo, Rob Tait]
  business_name:
    type: text
    description: Customer's business
    examples: [Golden Wok, Harper Logistics, Luigi's Trattoria, Daily Bread Bakery, Northline Stores, The Anchor, Spice Route, Metro Cold Storage]
