name: desk_voter_office
description: Electoral services
language: en
intents:
  postal_vote:
    description: Apply to vote by post
    examples: [postal vote, mail ballot, absentee ballot, vote by mail]
    required: [voter]
    optional: [ballot_address, permanent]
  proxy_vote:
    description: Appoint a proxy
    examples: [proxy vote, someone to vote for me, appoint my son, can't get to the polls]
    required: [voter, proxy]
    optional: [why_absent]
  missing_ballot:
    description: Chase a ballot
    examples: [ballot hasn't arrived, no postal pack, replacement ballot, spoiled my paper]
    required: [applied]
    optional: [collect_on]
entities:
  voter:
    type: text
    description: The elector
    examples: [Moira Quinn, Hassan Ali, Beata Wrona, Clive Mensah, Yun Seo Lee, Rita Gomes, Owen Vaughan, Seema Jain]
  proxy:
    type: text
    description: Person voting on their behalf
    examples: [Sean Quinn, Layla Ali, Pawel Wrona, Joyce Mensah, Min Lee, Paulo Gomes, Nia Vaughan, Arun Jain]
  ballot_address:
    type: text
    description: Where to send the ballot
    examples: [8 Holly Bank, 44 College Road, 'Ward 6, City Hospital', 210 Spruce St, 3 Quay Side, 15 Park Mount, 67 Long Row, 9 Abbey Gate]
  permanent: {type: boolean, description: For all future elections}
  why_absent:
    type: choice
    description: Reason
    values: [travel, work, health]
  applied: {type: date, description: When they applied, prefer: past}
  collect_on: {type: date, description: Day to collect a replacement}
