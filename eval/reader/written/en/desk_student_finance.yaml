name: desk_student_finance
description: Student loan servicing
language: en
intents:
  change_repayment:
    description: Change the repayment plan
    examples: [lower my payments, switch repayment plan, income based plan, pay off faster]
    required: [planRequested]
    optional: [planOnFile, annualSalary]
  defer:
    description: Pause repayments
    examples: [defer my loan, I lost my job, forbearance, payment holiday]
    required: [deferReason]
    optional: [resumeDate, lastPaidDate]
  overpayment_refund:
    description: Reclaim an overpayment
    examples: [you took too much, refund my overpayment, deducted after I paid off, double payment]
    required: [amountTaken]
    optional: [amountDue, lastPaidDate]
entities:
  planOnFile:
    type: choice
    description: Plan in force
    values: [standard, graduated, income based]
  planRequested:
    type: choice
    description: Plan asked for
    values: [standard, graduated, income based]
  annualSalary: {type: money, description: Gross yearly pay}
  amountTaken: {type: money, description: What was debited}
  amountDue: {type: money, description: What should have been debited}
  deferReason:
    type: choice
    description: Why a pause is needed
    values: [unemployed, studying, illness, military]
  resumeDate: {type: date, description: When payments restart}
  lastPaidDate: {type: date, description: Most recent payment, prefer: past}
  college:
    type: text
    description: Institution attended
    examples: [Ohio State, Leeds Beckett, Howard University, Reed College, UT Austin, Bangor University, Miami Dade College, Purdue]
  keepAutopay: {type: boolean, description: Leave automatic payments on}
