name: gym_membership
description: A fitness club's front desk
language: en
intents:
  join:
    description: Become a member
    examples: [I want to sign up, how do I join, new year new me, start a membership]
    required: [level]
    optional: [club, start_on, student, promo]
  freeze:
    description: Pause a membership
    examples: [put my membership on hold, I'll be away for a while, pause my payments, freeze my account]
    required: [member_id, pause_from]
    optional: [pause_until, why]
  book_class:
    description: Book a class
    examples: [book spin, any yoga tomorrow, put me in a class, reserve a spot]
    required: [classes, class_day]
    optional: [class_time, club]
entities:
  member_id: {type: pattern, description: Membership number, pattern: 'M\d{5}'}
  level:
    type: choice
    description: Membership type
    values:
      off-peak: []
      standard: []
      all access: [premium]
  club:
    type: text
    description: Branch
    examples: [Riverside, Market Street, Westgate, Uptown, Clapham, North Park, Canary Wharf, Eastfield, Harborview, City Centre, Lakeside, Mill
        Road]
  start_on: {type: date, description: First day of membership}
  student: {type: boolean, description: Whether they are a student}
  pause_from: {type: date, description: First day of the pause}
  pause_until: {type: date, description: Last day of the pause}
  why:
    type: choice
    description: Reason for the pause
    values:
      injury: [medical]
      travel: []
      money: [financial]
      pregnancy: []
  classes:
    type: choice
    description: Classes
    many: true
    values:
      spin: [cycling]
      yoga: []
      pilates: []
      boxing: []
      hiit: []
      aqua: []
  class_day: {type: date, description: Day of the class}
  class_time: {type: time, description: Time of the class}
  promo: {type: pattern, description: Promo code, pattern: '[A-Z]{3,6}\d{2}'}
