name: it_helpdesk
description: A company's internal IT desk
language: en
intents:
  report_issue:
    description: Report something broken
    examples: [my laptop won't start, Outlook keeps crashing, VPN is down, nothing is loading]
    required: [app]
    optional: [asset, os, priority, since, reproducible]
  request_access:
    description: Ask for access to a system
    examples: [I need access, can you add me to the repo, permission denied on the share, give me admin]
    required: [app, access]
    optional: [manager, expires]
  order_kit:
    description: Order equipment
    examples: [I need a second monitor, order a headset, kit for a new starter, my mouse died]
    required: [kit]
    optional: [needed_by, manager]
entities:
  app:
    type: text
    description: The software or system
    examples: [Outlook, Salesforce, the VPN, Jira, Teams, SAP, Figma, Workday, GitHub, Tableau, Excel, Confluence]
  asset: {type: pattern, description: Asset tag, pattern: 'IT-\d{5}'}
  os:
    type: choice
    description: Operating system
    values:
      windows: []
      mac: [macos]
      linux: []
  priority:
    type: choice
    description: Urgency
    values: [low, normal, high, critical]
  since: {type: date, description: When it started, prefer: past}
  reproducible: {type: boolean, description: Whether it happens every time}
  access:
    type: choice
    description: Level of access
    values:
      read: [view]
      write: [edit]
      admin: []
  manager: {type: email, description: Approving manager's email}
  expires: {type: date, description: When access should end}
  kit:
    type: choice
    description: Equipment
    many: true
    values: [monitor, keyboard, mouse, headset, dock, webcam]
  needed_by: {type: date, description: When the equipment is needed}
