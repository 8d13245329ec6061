name: desk_video_hosting
description: Webinar platform support
language: en
intents:
  schedule_event:
    description: Schedule a webinar
    examples: [set up a webinar, schedule a live event, new broadcast, create a session]
    required: [event_title, event_day]
    optional: [starts_at, host, tools]
  raise_capacity:
    description: Allow more attendees
    examples: [more attendees, raise the cap, we're oversubscribed, bigger room]
    required: [cap_needed]
    optional: [cap_now, one_off]
  find_recording:
    description: Find a recording
    examples: [where's my recording, recording is missing, download the replay, recover a video]
    required: [held_on]
    optional: [event_title, share_with]
entities:
  event_title:
    type: text
    description: Name of the event
    examples: [Spring Product Launch, Tax Tips Live, All Hands, Intro to Beekeeping, Investor Update, Safety Refresher, Ask the Vet, Design Week
        Keynote]
  host:
    type: text
    description: Presenter
    examples: [Monique Adair, Sanjay Pillai, Greta Lund, Tobias Eze, Carla Ponti, Hyun Woo Kim, Rhys Bevan, Dalia Mansour]
  event_day: {type: date, description: Day of the coming event}
  held_on: {type: date, description: Day of a finished event, prefer: past}
  starts_at: {type: time, description: Start time}
  cap_now: {type: integer, description: Attendee limit today}
  cap_needed: {type: integer, description: Attendee limit wanted}
  one_off: {type: boolean, description: Increase is for one event only}
  tools:
    type: choice
    description: Features on
    many: true
    values: [chat, polls, captions, breakouts]
  share_with: {type: email, description: Where to send the link}
