name: desk_coworking
description: Coworking space front desk
language: en
intents:
  meeting_room:
    description: Book a meeting room
    examples: [book a meeting room, need the boardroom, room for a client meeting, reserve a call booth]
    required: [meet_day, meet_start]
    optional: [meet_end, seats_needed, equipment, catering]
  change_plan:
    description: Change membership
    examples: [upgrade to a fixed desk, switch to hot desk, need a private office, change my membership]
    required: [membership_next]
    optional: [membership_now, team_size]
  mail_handling:
    description: Deal with post
    examples: [forward my mail, did a parcel come, scan my letters, hold my post]
    required: [mail_action]
    optional: [company, forward_address]
entities:
  meet_day: {type: date, description: Meeting day}
  meet_start: {type: time, description: Start}
  meet_end: {type: time, description: End}
  seats_needed: {type: integer, description: People in the meeting}
  team_size: {type: integer, description: People on the membership}
  equipment:
    type: choice
    description: Equipment
    many: true
    values: [screen, whiteboard, speakerphone, webcam]
  catering: {type: boolean, description: Wants refreshments}
  membership_now:
    type: choice
    description: Plan held
    values: [hot desk, fixed desk, office, virtual]
  membership_next:
    type: choice
    description: Plan wanted
    values: [hot desk, fixed desk, office, virtual]
  mail_action:
    type: choice
    description: What to do with post
    values: [hold, scan, forward]
  company:
    type: text
    description: Member company
    examples: [Pixel Forge, Okada Consulting, Greenleaf Legal, Tandem Labs, Rua Studio, Bluebird PR, Finwise, Nomad Maps]
  forward_address:
    type: text
    description: Where to send post
    examples: ['18 Lark Rise, Hove', PO Box 441, '92 Calle Mayor, Madrid', 5 Dean Court, 760 Hudson St, 'Flat 1, 3 Bath Row', 41 Kent Road, 27
        Shore Drive]
