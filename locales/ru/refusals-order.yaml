notYours: Сейчас у вас нет способности {ability}.
nothingToRetract: Приказа {ability} не было, отменять нечего.
neededByAnother: От этого приказа зависит приказ {other}. Сначала отмените тот.
conflicts: Приказ {ability} несовместим с приказом {other}.
usedUp: Способность {ability} исчерпана.
tooFewTargets: Для способности {ability} не хватает подходящих игроков.
wrongTime: Способность {ability} применяют {time, select, DAY {днём} other {ночью}}.
confined: Способность {ability} нельзя применить из Госпиталя или Тюрьмы.
tooEarly: Способность {ability} доступна с ночи {night}.
coolingDown: Способность {ability} можно применять раз в {nights, plural, one {# ночь} few {# ночи} other {# ночей}}.
oncePerPhase: Способность {ability} можно применить один раз за фазу.
unavailable: Способность {ability} сейчас недоступна.
seatTwice: В приказе {ability} нельзя назвать одного игрока дважды.
needsText: Для приказа {ability} нужен текст.
takesNoText: К приказу {ability} нельзя добавить текст.
cannotUntrack: В приказе {ability} нельзя скрыть следы способности «{other}».
listsOverlap: В приказе {ability} с прежним списком может совпадать не больше {most, plural, one {# игрока} other {# игроков}}.
seatCount: В приказе {ability} нужно назвать {range, select, true {от {min} до {max, plural, one {# игрока} other {# игроков}}} other {{max, plural, one {# игрока} few {# игроков} other {# игроков}}}}, а не {count}.
roleCount: В приказе {ability} нужно назвать {range, select, true {от {min} до {max, plural, one {# роли} other {# ролей}}} other {{max, plural, one {# роль} few {# роли} other {# ролей}}}}, а не {count}.
seatNotAllowed: В приказе {ability} нельзя назвать игрока на месте {pick}.
roleNotAllowed: В приказе {ability} нельзя назвать роль «{pick}».
tooLate: Способность {ability} доступна только до ночи {night} включительно.
quietNight: 'Первая ночь тихая: приказов в неё не отдают.'
