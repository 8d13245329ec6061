name: desk_password_vault
description: Support for a family password manager
language: en
intents:
  recover:
    description: Recover an account
    examples: [forgot my master password, locked out of my vault, lost my recovery key, can't sign in]
    required: [login_email]
    optional: [has_recovery_key, last_login, signed_in_on]
  change_email:
    description: Change the account email
    examples: [change my email, update my login address, old email is gone, use a different address]
    required: [email_new]
    optional: [login_email]
  family_plan:
    description: Manage the family plan
    examples: [add my wife, invite a family member, remove someone from my plan, share with my kids]
    required: [invitee]
    optional: [removed_member, invitee_role]
  refund:
    description: Ask for a refund
    examples: [refund my renewal, charged twice, didn't mean to renew, money back]
    required: [charged_on]
    optional: [charge]
entities:
  login_email: {type: email, description: Address the account uses now}
  email_new: {type: email, description: Address to change to}
  has_recovery_key: {type: boolean, description: Still has the recovery key}
  last_login: {type: date, description: Last successful sign-in, prefer: past}
  charged_on: {type: date, description: Date of the charge, prefer: past}
  charge: {type: money, description: Amount charged}
  signed_in_on:
    type: choice
    description: Devices still signed in
    many: true
    values: [phone, laptop, tablet, browser]
  invitee:
    type: text
    description: Person to add
    examples: [Noa Peretz, Callie Brandt, Idris Bello, Mei Sato, Luca Moretti, Gran Edith, Pranav Rao, Zoe Kirk]
  removed_member:
    type: text
    description: Person to remove
    examples: [Derek Shaw, Ana Ruiz, Felix Wu, Bronagh Lee, Omar Said, Tilly Grant, Ivo Marin, Kim Larsen]
  invitee_role:
    type: choice
    description: Their rights
    values: [organiser, member, guest]
