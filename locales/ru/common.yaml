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
aRole: '{article, select, other {{role}}}'
side: >-
  {faction, select,
  MAFIA {на стороне Мафии}
  LAW {на стороне Закона}
  TOWN {на стороне мирных}
  other {из Нейтралов}}
ability: «{ability}»
abilityVia: «{ability}» (через «{via}»)
guise: «{role}»
quote: «{text}»
botName: Бот {letter}
botLetters: АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ
briefing: Знакомство
nobody: никто
