name: rail_tickets
description: Train tickets and timetables
language: en
intents:
  find_train:
    description: Look for a train
    examples: [what trains are there, I have to get to London, train times please, is there a morning service]
    required: [origin, destination, travel_day]
    optional: [leave_after, arrive_by]
  buy_tickets:
    description: Buy tickets
    examples: [book it, two tickets please, I'll buy a return, reserve me a seat]
    required: [origin, destination, travel_day, travellers]
    optional: [return_day, fare, railcard]
entities:
  origin:
    type: text
    description: Station of departure
    examples: [Cambridge, Kings Cross, Leeds, Norwich, Penn Station, Ely, Bristol Temple Meads, York, Stevenage, Albany, Crewe, Bath Spa]
  destination:
    type: text
    description: Station of arrival
    examples: [Manchester, Peterborough, Edinburgh, Boston, Stansted Airport, Oxford, Liverpool Street, Cardiff, Durham, Baltimore, Birmingham
        New Street, Exeter]
  travel_day: {type: date, description: Outward day}
  return_day: {type: date, description: Day of the way back}
  leave_after: {type: time, description: Earliest departure}
  arrive_by: {type: time, description: Latest arrival}
  travellers: {type: integer, description: Number of tickets}
  fare:
    type: choice
    description: Class of travel
    values:
      standard: [economy, coach]
      first: [first class]
  railcard: {type: boolean, description: Whether they hold a railcard}
