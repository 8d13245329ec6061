name: help_shop_login
description: Account help for the website of a homeware shop
language: en
intents:
  recover_access:
    description: Get back into a locked account
    examples: [I cannot log in, I forgot my password, my account is locked, the reset link never comes]
    required: [full_name, email_on_file]
    optional: [code_via]
  change_email:
    description: Change the account's email address
    examples: [update my email, I have a new address for my login, use a different email, my old inbox is closing]
    required: [email_on_file, new_email]
    optional: [full_name]
  close_account:
    description: Delete the account
    examples: [delete my account, remove my data, I want to close my profile, take me off your system]
    required: [full_name, email_on_file]
entities:
  full_name:
    type: text
    description: Account holder's name
    examples: [Crystal Boateng, Joseph Marino, Linh Pham, Omar Farouk, Astrid Nilsen, Wendy Castillo, Arjun Nair, Noah Goldberg]
  email_on_file: {type: email, description: Email address the account has now}
  new_email: {type: email, description: Email address to change to}
  code_via:
    type: choice
    description: How the verification code is sent
    values: {text: [sms], phone call: [call], post: [letter]}
