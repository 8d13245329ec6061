name: optician
description: Eye tests, glasses and lenses
language: en
intents:
  eye_test:
    description: Book an eye test
    examples: [I need my eyes tested, everything's blurry, book an exam, I'm due a check]
    required: [test_day]
    optional: [test_time, branch, last_test, wears_contacts]
  order_glasses:
    description: Order glasses
    examples: [new glasses, order these frames, I sat on my specs, a spare pair]
    required: [frames]
    optional: [coatings, left_eye, right_eye, pairs]
entities:
  frames:
    type: text
    description: Frame model
    examples: [Ray-Ban Clubmaster, Harper, Oakley Holbrook, Winston, round tortoiseshell, Aviator, Durand, rimless titanium, Felix, cat-eye, Percey,
      Lindberg Air]
  coatings:
    type: choice
    description: Lens options
    many: true
    values:
      anti-glare: []
      blue light: []
      photochromic: [transitions]
      scratch resistant: []
      thinning: []
  left_eye: {type: number, description: Lens power for the left eye}
  right_eye: {type: number, description: Lens power for the right eye}
  pairs: {type: integer, description: Number of pairs}
  branch:
    type: text
    description: Shop
    examples: [High Street, Westfield, Old Market, Kingsway, the Galleria, Northgate, Union Square, Retail Park, Bridge End, Southside, Arndale,
      Town Hall Square]
  test_day: {type: date, description: Day of the test}
  test_time: {type: time, description: Time of the test}
  last_test: {type: date, description: Date of the last test, prefer: past}
  wears_contacts: {type: boolean, description: Whether they wear contact lenses}
