name: health_cover
description: A health insurer's member services
language: en
intents:
  preauthorise:
    description: Get a treatment approved
    examples: [is my surgery covered, I need approval for an MRI, get authorisation, my doctor wants me to have a scan]
    required: [treatment]
    optional: [provider, treatment_date, cost, referred, member_no]
  add_dependant:
    description: Add someone to the policy
    examples: [add my baby, put my wife on the plan, cover my partner, new family member]
    required: [dependant, relation]
    optional: [birth_date, benefits, member_no]
  reimburse:
    description: Claim money back
    examples: [I paid out of pocket, claim for my dentist, submit a bill, get my money back for physio]
    required: [cost]
    optional: [provider, paid_on, member_no]
entities:
  member_no: {type: pattern, description: Member number, pattern: '[A-Z]{3}\d{8}'}
  treatment:
    type: text
    description: The procedure
    examples: [MRI, knee replacement, physiotherapy, root canal, cataract surgery, colonoscopy, sleep study, CT scan, hernia repair, allergy testing,
      counselling, mole removal]
  provider:
    type: text
    description: Hospital or practitioner
    examples: [St Mary's, Mercy General, Dr Kaplan, Spire Leeds, Valley Imaging, Northwest Ortho, Mayo Clinic, City Dental, Dr Iyer, Nuffield,
      Cedars, Lakeshore Physio]
  treatment_date: {type: date, description: Planned day of treatment}
  paid_on: {type: date, description: When the bill was paid, prefer: past}
  cost: {type: money, description: Cost}
  referred: {type: boolean, description: Whether a doctor referred them}
  dependant:
    type: text
    description: Name of the person added
    examples: [Amelia, Noah James, Carlos Vega, Priya Nair, Theo, Susan Blake, Mateo, Ola Berg, Isla Mae, Jin Park, Rachel, Femi]
  relation:
    type: choice
    description: How they are related
    values:
      spouse: [wife, husband]
      partner: []
      child: [son, daughter]
      parent: []
  birth_date: {type: date, description: Their date of birth, prefer: past}
  benefits:
    type: choice
    description: Optional cover
    many: true
    values:
      dental: []
      vision: [optical]
      maternity: []
      mental health: []
      travel: []
