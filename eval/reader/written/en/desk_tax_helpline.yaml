name: desk_tax_helpline
description: Income tax helpline
language: en
intents:
  refund_status:
    description: Chase a refund
    examples: [where's my refund, tax rebate hasn't come, refund status, I got less than expected]
    required: [filed_on]
    optional: [refund_claimed, refund_paid]
  extension:
    description: Ask for more time
    examples: [I need an extension, can't file on time, more time to file, push my deadline]
    required: [file_by]
    optional: []
  update_details:
    description: Update personal circumstances
    examples: [I got married, changed jobs, update my filing status, add a dependant]
    required: [status_new]
    optional: [status_old, dependants, employer_old, employer_new, income_sources]
entities:
  filed_on: {type: date, description: When the return was filed, prefer: past}
  file_by: {type: date, description: New deadline asked for}
  refund_claimed: {type: money, description: Refund shown on the return}
  refund_paid: {type: money, description: Refund received}
  status_old:
    type: choice
    description: Filing status on record
    values: [single, married, widowed]
  status_new:
    type: choice
    description: Filing status from now on
    values: [single, married, widowed]
  dependants: {type: integer, description: Number of dependants}
  employer_old:
    type: text
    description: Former employer
    examples: [Acme Freight, Lidl, Sunrise Care Homes, Boeing, City Transit, Marlow & Finch, Target, Greggs]
  employer_new:
    type: text
    description: Current employer
    examples: [Northern Rail, Bright Smiles Dental, Siemens, Oakwood Academy, FedEx, Pinecone Labs, Aldi, Mercy Hospital]
  income_sources:
    type: choice
    description: Other income
    many: true
    values: [rental, freelance, dividends, pension]
