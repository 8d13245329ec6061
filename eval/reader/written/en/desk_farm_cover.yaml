name: desk_farm_cover
description: Farm and livestock insurance
language: en
intents:
  livestock_claim:
    description: Claim for animals
    examples: [lost some sheep, claim for a cow, livestock died, animals were stolen]
    required: [animal, head_lost]
    optional: [herd_size, loss_cause, found_on, vet_attended]
  add_machine:
    description: Insure machinery
    examples: [add a tractor, insure my baler, new quad bike, put a machine on the policy]
    required: [machine]
    optional: [machine_value, on_cover_from, road_use]
  farm_visit:
    description: Book a review visit
    examples: [send someone out, annual review, book a farm visit, see my agent]
    required: [visit_on]
    optional: [farm_name]
entities:
  animal:
    type: choice
    description: Kind of stock
    values: [sheep, cattle, pigs, poultry]
  head_lost: {type: integer, description: Animals lost}
  herd_size: {type: integer, description: Animals kept in all}
  loss_cause:
    type: choice
    description: What happened
    values: [dog attack, theft, disease, storm]
  found_on: {type: date, description: When the loss was discovered, prefer: past}
  vet_attended: {type: boolean, description: A vet has seen them}
  machine:
    type: text
    description: Machine
    examples: [John Deere 6120, Massey Ferguson 5710, Honda quad, round baler, JCB telehandler, Kubota mower, Claas combine, slurry tanker]
  machine_value: {type: money, description: Its value}
  on_cover_from: {type: date, description: Cover start}
  visit_on: {type: date, description: Visit day}
  road_use: {type: boolean, description: Driven on public roads}
  farm_name:
    type: text
    description: Holding
    examples: [High Fell Farm, Bryn Glas, Willow Creek Ranch, Manor Farm, Cold Harbour, Three Oaks, Netherby Mains, Long Acre]
