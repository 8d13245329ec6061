name: desk_crm_onboarding
description: Onboarding desk of a CRM product
language: en
intents:
  migrate:
    description: Import data from another tool
    examples: [import our contacts, migrate from our old CRM, move our data in, bring over our deals]
    required: [source_tool]
    optional: [contact_count, data_kinds, cutover, dedupe]
  book_training:
    description: Book team training
    examples: [train my team, onboarding session, book a walkthrough, admin training]
    required: [training_day]
    optional: [attendees, training_time, record_session]
  connect_app:
    description: Connect an integration
    examples: [connect Slack, set up an integration, sync with our calendar, link our accounting]
    required: [target_app]
    optional: [sync_direction]
entities:
  source_tool:
    type: text
    description: System being left
    examples: [HubSpot, Pipedrive, Zoho, an Excel sheet, Dynamics 365, Insightly, Airtable, Act!]
  target_app:
    type: text
    description: App to connect
    examples: [Slack, Xero, Google Calendar, Mailchimp, QuickBooks, Zendesk, Outlook, Shopify]
  contact_count: {type: integer, description: Records to import}
  attendees: {type: integer, description: People in the training}
  data_kinds:
    type: choice
    description: What to import
    many: true
    values: [contacts, deals, notes, files]
  cutover: {type: date, description: Go-live date}
  training_day: {type: date, description: Training date}
  training_time: {type: time, description: Training start}
  dedupe: {type: boolean, description: Merge duplicates on import}
  record_session: {type: boolean, description: Record the training}
  sync_direction:
    type: choice
    description: Which way data flows
    values: [push, pull, two-way]
