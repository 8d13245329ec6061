name: music_speaker
description: A smart speaker's assistant
language: en
intents:
  play:
    description: Play music
    examples: [play something, put on some music, I want to hear Adele, next song]
    required: []
    optional: [track, artist, room_name, volume, shuffle]
  set_alarm:
    description: Set an alarm
    examples: [wake me up, set an alarm, I need to be up early, remind me at six]
    required: [alarm_time]
    optional: [alarm_day, label, repeat]
  weather:
    description: Get the forecast
    examples: [will it rain, what's the weather, do I need a coat, how hot is it going to be]
    required: [place]
    optional: [forecast_day]
entities:
  track:
    type: text
    description: Song title
    examples: [Yellow, Hey Jude, Bad Guy, Dancing Queen, Halo, Take Five, Wonderwall, Rolling in the Deep, Purple Rain, Let It Go, Mr Brightside,
      Blue in Green]
  artist:
    type: text
    description: Performer
    examples: [Adele, Coldplay, the Beatles, Beyonce, Miles Davis, ABBA, Taylor Swift, Bad Bunny, Prince, Oasis, Nina Simone, Daft Punk]
  room_name:
    type: choice
    description: Which speaker
    values: [kitchen, bedroom, living room, office, everywhere]
  volume: {type: integer, description: Volume from 1 to 10}
  shuffle: {type: boolean, description: Whether to shuffle}
  alarm_time: {type: time, description: Time of the alarm}
  alarm_day: {type: date, description: Day of the alarm}
  label:
    type: text
    description: Name of the alarm
    examples: [gym, take pills, school run, bins, call mom, flight, feed the cat, standup, laundry, dentist, pick up Leo, bread]
  repeat: {type: boolean, description: Whether the alarm repeats}
  place:
    type: text
    description: Place for the forecast
    examples: [Seattle, Brighton, Napa, Tokyo, Lake Tahoe, Dublin, Miami, Snowdon, Berkeley, Chicago, Oslo, Santa Cruz]
  forecast_day: {type: date, description: Day of the forecast}
