name: desk_vpn_access
description: Corporate access requests
language: en
intents:
  request_access:
    description: Ask for access to a system
    examples: [I need access, grant me permissions, add me to the finance share, can't open the repo]
    required: [system, role_needed]
    optional: [role_held, expires, sponsor]
  unlock_account:
    description: Unlock an account
    examples: [I'm locked out, reset my MFA, too many attempts, can't sign in]
    required: [locked_since]
    optional: [mfa_method, has_phone]
  offboard:
    description: Remove a leaver's access
    examples: [someone is leaving, disable an account, offboard a contractor, revoke access]
    required: [leaver]
    optional: [last_day]
entities:
  system:
    type: text
    description: Application or share
    examples: [Salesforce, the finance drive, Jira, SAP Concur, prod database, Tableau, GitLab, Workday]
  role_held:
    type: choice
    description: Permission level the user has
    values: [viewer, editor, admin]
  role_needed:
    type: choice
    description: Permission level requested
    values: [viewer, editor, admin]
  expires: {type: date, description: When the access should lapse}
  sponsor:
    type: text
    description: Manager approving
    examples: [Ines Carvalho, Greg Tomlin, Adaeze Obi, Vikram Joshi, Noemi Katz, Lars Eriksen, Thuy Nguyen, Will Baptiste]
  leaver:
    type: text
    description: Person leaving
    examples: [Oskar Lind, Renee Fontaine, Abdul Wahab, Mika Salo, Julia Stern, Pedro Anaya, Keiko Abe, Dan Murphy]
  last_day: {type: date, description: Leaver's final day}
  locked_since: {type: date, description: When sign-in began failing, prefer: past}
  mfa_method:
    type: choice
    description: Second factor to enrol
    values: [app, sms, hardware key]
  has_phone: {type: boolean, description: Still has the enrolled phone}
