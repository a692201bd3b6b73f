phase: '{kind, select, LOBBY {сбор игроков} NIGHT {ночь {number}} DAY {день {number}} other {конец игры}}'
faction: '{faction, select, MAFIA {Мафия} LAW {Закон} TOWN {Мирные} other {Нейтралы}}'
setting: >-
  {name, select,
  nightSeconds {Ночь, секунд}
  daySeconds {День, секунд}
  maxNights {Предел ночей}
  health {Здоровье}
  hospitalNights {Ночей в Госпитале}
  tie {Равенство голосов}
  revealRolesOnDeath {Смерть раскрывает роль}
  prisonersVote {Заключённые голосуют}
  executor {Банда посылает исполнителя}
  guises {Личины}
  other {{name}}}
