extends: classic
name: { en: Our club, ru: Наш клуб }

roles:
  # A new role.
  reporter:
    name: { en: Reporter, ru: Репортёр }
    description:
      en: Sits outside one house a night, and sees who calls there.
      ru: Каждую ночь дежурит у одного дома и видит, кто туда приходит.
    team: town
    abilities: stakeout
  # A change to an old one: a list may now hold two Doctors.
  doctor:
    repeats: true

abilities:
  stakeout:
    name: { en: Stakeout, ru: Засада }
    description:
      en: Learn who visited another player tonight.
      ru: Узнайте, кто приходил этой ночью к другому игроку.
    targets: 1
    visits: none
    do:
      learnSeats: target
      who: { visited: target }

setups:
  front-page:
    name: { en: Front page, ru: Первая полоса }
    seats: 7
    roles: [boss, mafioso, commissioner, doctor, reporter]
