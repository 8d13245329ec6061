name: desk_alarm_monitoring
description: Home alarm monitoring
language: en
intents:
  fault:
    description: Report a fault
    examples: [alarm keeps beeping, sensor is offline, false alarm, panel shows a fault]
    required: [devices]
    optional: [began, zone, engineer_on]
  keyholders:
    description: Change keyholders
    examples: [update my keyholders, change emergency contact, remove a contact, who do you call]
    required: [contact_add]
    optional: [contact_remove, contact_phone]
  away_mode:
    description: Tell us the home will be empty
    examples: [we're going on holiday, house will be empty, away notice, watch the house]
    required: [leaving, returning]
    optional: [call_police]
entities:
  devices:
    type: choice
    description: Faulty devices
    many: true
    values: [door sensor, motion sensor, siren, keypad]
  zone: {type: integer, description: Zone number on the panel}
  began: {type: date, description: When the fault started, prefer: past}
  engineer_on: {type: date, description: Engineer's visit}
  leaving: {type: date, description: First day away}
  returning: {type: date, description: Day back}
  contact_add:
    type: text
    description: Keyholder to add
    examples: [Pauline Marsh, Arash Tehrani, Bill Okada, Noreen Duffy, Thabo Nkosi, Eva Lindt, Carlos Mejia, Jas Bains]
  contact_remove:
    type: text
    description: Keyholder to remove
    examples: [Ron Tibbs, Mira Solanki, Ed Kowal, Faye Chung, Gil Navarro, Una Byrne, Sol Berman, Ada Eze]
  contact_phone: {type: phone, description: New keyholder's number}
  call_police: {type: boolean, description: Call police without checking first}
