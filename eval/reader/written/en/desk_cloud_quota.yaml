name: desk_cloud_quota
description: Cloud hosting capacity desk
language: en
intents:
  raise_quota:
    description: Ask for more capacity
    examples: [raise my quota, need more vCPUs, hit my instance limit, GPU quota request]
    required: [vcpus_requested]
    optional: [vcpus_current, region_to, needed_from]
  move_region:
    description: Migrate a workload
    examples: [move to another region, migrate my database, relocate our cluster, change data centre]
    required: [workload, region_to]
    optional: [region_from, window_start, downtime_ok]
  restore:
    description: Restore from backup
    examples: [restore a snapshot, I deleted my database, roll back, recover my data]
    required: [workload, snapshot_date]
    optional: []
  set_alerts:
    description: Configure alerts
    examples: [set a billing alert, notify me on outages, change alert channels, budget warning]
    required: [channels]
    optional: [spend_alert]
entities:
  workload:
    type: text
    description: Resource name
    examples: [orders-db, staging cluster, analytics warehouse, web-frontend, billing-api, media bucket, search index, auth service]
  region_from:
    type: choice
    description: Where it runs now
    values: [us-east, us-west, europe, asia]
  region_to:
    type: choice
    description: Where it should run
    values: [us-east, us-west, europe, asia]
  vcpus_current: {type: integer, description: Present vCPU quota}
  vcpus_requested: {type: integer, description: Quota wanted}
  needed_from: {type: date, description: When the capacity is needed}
  snapshot_date: {type: date, description: Backup to restore, prefer: past}
  window_start: {type: time, description: Start of the maintenance window}
  downtime_ok: {type: boolean, description: A short outage is acceptable}
  channels:
    type: choice
    description: Alert channels
    many: true
    values: [email, sms, slack, pager]
  spend_alert: {type: money, description: Monthly spend that triggers an alert}
