name: desk_domain_registrar
description: Domain names and mailboxes
language: en
intents:
  register:
    description: Register a domain
    examples: [buy a domain, register a name, is this domain free, get a web address]
    required: [domain_name]
    optional: [years, privacy, auto_renew]
  transfer_owner:
    description: Give a domain to someone else
    examples: [change the registrant, I sold my domain, transfer ownership, hand over a domain]
    required: [domain_name, new_owner]
    optional: [present_owner, new_owner_email]
  mail_setup:
    description: Set up mail
    examples: [add mailboxes, forward my email, set up email on my domain, email forwarding]
    required: [mailboxes]
    optional: [forward_to]
entities:
  domain_name:
    type: text
    description: The domain
    examples: [bluefern.example, oakandash.example, tinyloom.example, marta-bakes.example, kitepath.example, rivercode.example, nordlys.example,
      zestbox.example]
  years: {type: integer, description: Registration period}
  mailboxes: {type: integer, description: Mailboxes wanted}
  privacy: {type: boolean, description: Hide contact details from public lookups}
  auto_renew: {type: boolean, description: Renew automatically}
  present_owner:
    type: text
    description: Registrant now
    examples: [Colin Webb, Amira Saleh, Brightside LLC, Jun Takeda, Lucia Romano, Peter Mwangi, Tessa Boyd, Harbor Media]
  new_owner:
    type: text
    description: Registrant after the transfer
    examples: [Nikhil Rao, Eszter Nagy, Copperleaf Ltd, Dwayne Ellis, Soo-min Han, Ola Nordmann, Gabriela Pinto, Yara Khoury]
  new_owner_email: {type: email, description: Recipient's email}
  forward_to: {type: email, description: Address mail is forwarded to}
