progress: "'{bar} {value}' из '{total}' партий, осталось '{eta_formatted}'"
caveat: Это игра ботов, а не людей.
played: >-
  Партий: {games, number}{sizes, plural, =1 {} other { на каждый размер стола}}{moderated, select, true {, с ведущим} other {}}.
  Зерно: {seed}.
table: 'Роли: {roles}. Настройки: {settings}.'
defaultList: список по умолчанию
defaultSettings: по умолчанию
bots: 'Боты: {mafia} за Мафию, {law} за {town, select, TOWN {мирных} other {Закон}}, {neutrals} за нейтралов.'
shareExplained: >-
  Доля Мафии считается от партий, которые выиграла она или {town, select, TOWN {мирные} other {Закон}}.
  В скобках — доверительные интервалы 95%.

seats: '{seats, plural, one {# место} few {# места} many {# мест} other {# места}}'
size: Мест
share: Доля Мафии
draw: Ничья
timeout: Время вышло
nights: Ночей
meanNights: ночи
faction: Сторона
games: Партий
wins: Побед
gameCount: '{games, plural, one {# партия} few {# партии} many {# партий} other {# партии}}'
dealtIn: Роль была в {games, plural, one {# партии} few {# партиях} many {# партиях} other {# партии}}

page:
  title: '{ruleset}: как играют боты'
  fair: Честен ли стол?
  band: Зелёная полоса — от 40 до 60%.
  winners: Кто побеждает
  roles: Роли и длина партии
  roleWins: Победы в партиях, где была роль
  lengths: Партии по числу ночей
  figures: Цифры

found: >-
  {place}. {lean, select, MAFIA {Перевес у Мафии} TOWN {Перевес у мирных} LAW {Перевес у Закона}
  NEUTRAL {Перевес у нейтрала} other {Честный стол}}, по {games, plural, one {# партии} few {# партиям} many {# партиям} other {# партии}}:

wholeNumber: Нужно целое число.
badRole: '--roles принимает РОЛЬ или РОЛЬ*ЧИСЛО, где число меньше 100, а не «{item}».'
badSize: '--seats: у «{id}» есть списки по умолчанию для столов от {min} до {max} мест, а не «{item}»; для других укажите --roles.'
noSize: В --seats нет ни одного размера.
noDefaultLists: В этих правилах нет списков по умолчанию, поэтому укажите --roles или --setup.
badSetting: '--set принимает ИМЯ=ЗНАЧЕНИЕ для {known} или guises.РОЛЬ, а не «{assignment}».'
noSuchSetup: 'Расклада «{typed}» нет. Есть такие: {known}.'
noSuchRole: В этих правилах нет роли «{role}».
tooManyRoles: 'В --roles ролей больше ({roles}), чем мест ({seats}).'

lean: >-
  {towards, select, MAFIA {Перевес у Мафии.} TOWN {Перевес у мирных.} LAW {Перевес у Закона.}
  NEUTRAL {Перевес у нейтралов.} other {Стол честный.}}
  В {games, plural, one {# партии} few {# партиях} many {# партиях} other {# партии}} ботов доля побед
  {mafia, select, true {Мафии} other {нейтралов}} — {share, number, percent}.
