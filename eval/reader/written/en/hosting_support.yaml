name: hosting_support
description: Web hosting and domain names
language: en
intents:
  site_down:
    description: Report a site problem
    examples: [my website is down, getting an error page, the site is really slow, SSL warning]
    required: [site]
    optional: [http_status, began, changed_recently]
  resize:
    description: Change a server's size
    examples: [I need more memory, upgrade my VPS, we're out of disk, scale down the server]
    required: [server_id]
    optional: [ram_gb, disk_gb, region, backups, window]
  restore:
    description: Restore from a backup
    examples: [roll back my site, I deleted everything, restore a backup, undo yesterday's changes]
    required: [site, restore_point]
    optional: [parts]
entities:
  site:
    type: text
    description: The website
    examples: [bakerybliss.com, shop.ferncraft.co.uk, annaruns.blog, northside-dental.org, pixelpost.io, mytutor.net, greenleaf.store, api.trackly.app,
      stjudes.school, vinylvault.com, cafe-luna.de, hikewales.info]
  http_status: {type: integer, description: HTTP error number}
  began: {type: date, description: When the problem began, prefer: past}
  changed_recently: {type: boolean, description: Whether they changed anything just before}
  server_id: {type: pattern, description: Server id, pattern: 'srv-[a-f0-9]{6}'}
  ram_gb: {type: integer, description: Memory wanted in GB}
  disk_gb: {type: integer, description: Disk wanted in GB}
  region:
    type: choice
    description: Data centre
    values:
      us-east: []
      us-west: []
      europe: [frankfurt]
      asia: [singapore]
  backups: {type: boolean, description: Whether daily backups are on}
  window: {type: time, description: When the restart may happen}
  restore_point: {type: date, description: Day to go back to, prefer: past}
  parts:
    type: choice
    description: What to restore
    many: true
    values:
      files: []
      database: [db]
      email: []
      dns: []
