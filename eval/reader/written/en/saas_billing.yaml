name: saas_billing
description: Subscriptions and billing for a project management app
language: en
intents:
  change_plan:
    description: Upgrade or downgrade
    examples: [upgrade us, we need more seats, move to a cheaper plan, we've outgrown this tier]
    required: [target_plan]
    optional: [current_plan, seats, cycle, addons, workspace, effective]
  get_invoice:
    description: Get a copy of an invoice
    examples: [send me the invoice, I need a receipt for accounting, resend last month's bill, where are my invoices]
    required: [invoice]
    optional: [billing_email]
  cancel:
    description: End the subscription
    examples: [cancel our subscription, we're leaving, close the account, stop billing us]
    required: [workspace]
    optional: [effective, export]
entities:
  workspace:
    type: text
    description: Workspace name
    examples: [Acme Design, northwind-eng, Blue Fern, team-rocket, Halcyon Labs, pixelpushers, Orbit HQ, mktg-emea, Lumen & Co, dataworks, Fieldstone,
      zebra-ops]
  current_plan:
    type: choice
    description: Plan they are on now
    values: [free, starter, pro, enterprise]
  target_plan:
    type: choice
    description: Plan they want
    values: [free, starter, pro, enterprise]
  seats: {type: integer, description: Number of licences wanted}
  cycle:
    type: choice
    description: Billing period
    values:
      monthly: []
      annual: [yearly]
  addons:
    type: choice
    description: Add-ons
    many: true
    values:
      sso: [single sign-on]
      audit log: []
      priority support: []
      extra storage: []
  effective: {type: date, description: When the change takes effect}
  invoice: {type: pattern, description: Invoice number, pattern: 'INV-\d{4,6}'}
  billing_email: {type: email, description: Where invoices are sent}
  export: {type: boolean, description: Whether they want a data export}
