name: help_barber_queue
description: Appointments at a barber's shop
language: en
intents:
  book_cut:
    description: Make an appointment
    examples: [I need a haircut, book me in for a shave, any space on Friday, can I get a trim]
    required: [client, on_day, at_time]
    optional: [barber]
  move_cut:
    description: Move an appointment
    examples: [can I come later, I need another day, move my booking, I am running behind]
    required: [client]
    optional: [on_day, at_time, barber]
  cancel_cut:
    description: Cancel an appointment
    examples: [cancel my haircut, I cannot come, take me off the list, drop my booking]
    required: [client]
entities:
  client:
    type: text
    description: Who the appointment is for
    examples: [Jordan Blake, Ali Hamdan, Sean Foley, Victor Adu, Ken Mori, Pablo Ruiz, Harvey Stone, Nils Ek]
  barber:
    type: text
    description: The barber asked for
    examples: [Tony, Malik, Jess, Stavros, Big Dave, Emre, Lola, Andre]
  on_day: {type: date, description: Day of the appointment}
  at_time: {type: time, description: Time of the appointment}
