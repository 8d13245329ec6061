name: garden_service
description: Gardening and tree work
language: en
intents:
  get_estimate:
    description: Have work priced
    examples: [my garden's a jungle, quote for tree work, I need the lawn done, price for a new fence]
    required: [work]
    optional: [area_sqm, trees, height_m, site_visit, take_waste, ceiling]
  rearrange:
    description: Move a booked job
    examples: [move my booking, it's going to rain, can you come another day, reschedule the gardener]
    required: [booked_for, move_to]
    optional: []
entities:
  work:
    type: choice
    description: Jobs
    many: true
    values:
      mowing: [lawn]
      hedges: []
      weeding: []
      tree removal: [felling]
      fencing: []
      pressure washing: []
  area_sqm: {type: integer, description: Garden size in square metres}
  trees: {type: integer, description: Number of trees}
  height_m: {type: number, description: Height of the tallest in metres}
  site_visit: {type: date, description: Day to look at the site}
  take_waste: {type: boolean, description: Whether to take the waste away}
  ceiling: {type: money, description: Most to spend}
  booked_for: {type: date, description: Day the job is now booked}
  move_to: {type: date, description: Day to move it to}
