# Пол игрока неизвестен, а имя не склоняется. Поэтому фразы стоят в настоящем времени, а имя в них — либо
# подлежащее, либо идёт после двоеточия или тире.

seats:
  OPENED: '{name} собирает игру.'
  JOINED: '{name} садится за стол.'
  BOTS_SEATED: 'За стол {count, plural, =1 {садится бот} other {садятся боты}}: {names}.'
  LEFT: '{name} выходит из-за стола.'
  REMOVED: '{name} покидает стол по решению организатора.'
  NEW_HOST: Теперь организатор игры — {name}.
  AWAY: '{name} уходит. Место остаётся в игре.'
  IDLE: '{name} молчит два дня подряд — это считается уходом.'
  RETURNED: '{name} возвращается в игру.'
  HANDED: '{name} уступает место: дальше играет {successor}.'
  READMITTED: Организатор разрешает одному из удалённых вернуться.
  MUTED: '{name} лишается слова по решению ведущего.'
  UNMUTED: '{name} снова может писать.'
  ERASED: Один из аккаунтов удалён, а с ним его имя и сообщения.
  PERSONAS: 'Кто есть кто в городе: {personas}.'

message:
  PUBLIC: '{name} пишет: {text}'
  MAFIA: '{name}, в чате Мафии: {text}'
  TEAM: '{name}, в чате своих: {text}'
  DEAD: '{name}, в чате мёртвых: {text}'
  unsigned: '{heading}: {text}'
  heading: Сообщение без подписи

nightBegan: Ночь {number}. Город засыпает.
dayBegan: День {number}. Город просыпается.
votedByDay: '{name} голосует за казнь: {target}.'
votedByNight: '{name} выбирает жертву: {target}.'
voteWithdrawn: '{name} отзывает свой голос.'
ready: '{name} заканчивает ход.'
notReady: '{name} хочет ещё подумать.'
verdict: 'Голосование окончено: приговор получает {name}.'
noVerdict: 'Голосование окончено: приговора нет.'
died: '{name} погибает.'
diedAs: '{name} погибает. Роль: {role}.'
moved:
  FREE: '{name} снова на свободе.'
  HOSPITAL: '{name} попадает в Госпиталь.'
  PRISON: '{name} отправляется в Тюрьму.'
exposed: 'Весь город узнаёт: {name} пускает в ход {ability}.'
claimedRole: '{name} заявляет: «{self, select, true {Я} other {{target}}} — {role}».'
claimedSide: '{name} заявляет: «{self, select, true {Я} other {{target}}} {side}».'
rolesInPlay: 'Роли в игре: {roles}.'
trueRoles: 'Настоящие роли: {roles}.'
rematch: 'Объявлен реванш: новый стол уже открыт.'
denounced: '{name} раскрывает себя и выступает с обвинением, его цель — {target}.'
singledOut: '{ability}: весь город узнаёт, что это {name}.'

end:
  MAFIA: 'Побеждает Мафия: {names}.'
  LAW: 'Побеждает Закон: {names}.'
  TOWN: 'Побеждают мирные: {names}.'
  loners: '{count, plural, =1 {Побеждает} other {Побеждают}} {names}.'
  DRAW: 'В живых не осталось никого: ничья.'
  TIMEOUT: 'Последний день прошёл, а победителя нет: ничья.'
  ABANDONED: Игра прервана.
  roles: 'Роли: {roles}.'
  team: 'Побеждает команда «{team}»: {names}.'
  also: Вместе с ними {count, plural, =1 {побеждает} other {побеждают}} {names}.

self:
  role: Ваша роль — {role}.
  newRole: Теперь ваша роль — {role}.
  secondRole: В двойной жизни вы — {role}.
  wounded: 'Вы ранены, здоровье: {health}.'
  dead: Вы погибли.
  revived: Вы снова живы.
  healed: 'Ваши раны зажили, здоровье: {health}.'
  cards: >-
    {count, plural,
    =0 {У вас больше нет карт.}
    one {У вас на руках # карта.}
    few {У вас на руках # карты.}
    other {У вас на руках # карт.}}
  plans: У вас {count, plural, one {# план} few {# плана} other {# планов}}.
  orders: 'Ваши приказы: {orders}.'
  counter: '{counter}: {count}.'
  noOrders: У вас нет приказов.
  used: 'Вы применили способность {ability}.{count, plural, =0 {} =1 { Цель: {targets}.} other { Цели: {targets}.}}'

learned:
  role: '{ability}: {name} — {role}.'
  apparentRole: '{ability}: {name} выглядит как {role}.'
  guises: '{ability}: {name} носит {count, plural, =1 {личину} other {личины}} {guises}.'
  suspects: '{ability}: {count, plural, =0 {подозреваемых нет} other {под подозрением {names}}}.'
  suspectsOfDeath: '{ability} (жертва — {victim}): {count, plural, =0 {подозреваемых нет} other {под подозрением {names}}}.'
  answer: '{ability}: {answer}.'
  yes: '{name} — да'
  no: '{name} — нет'
  cards: '{ability} считает карты: {counts}.'
  blocked: 'Вам помешали: этой ночью способности вашей роли не сработали.'
  side: '{ability}: {name} {side}.'
  apparentSide: '{ability}: судя по всему, {name} {side}.'
  equal: '{names} — «равно». Похоже, они на одной стороне или среди них есть Нейтрал'
  unequal: '{names} — «не равно». Похоже, они на разных сторонах'
  comparison: Сравнение
  seats: '{ability}{self, select, true {} other { ({name})}}: {count, plural, =0 {никто} other {{names}}}.'
  threatened: Вам угрожают.
  named: По чьей-то версии, вы — {role}.
  visited: >-
    {ability}: {self, select, true {вы} other {{name}}} {count, plural,
    =0 {ни к кому не {self, select, true {ходите} other {ходит}}}
    other {{self, select, true {ходите} other {ходит}} в гости, визит {count, plural, =1 {принимает} other {принимают}} {names}}}.
  visitors: >-
    {ability}: {self, select, true {у вас} other {там, где живёт {name},}}
    {count, plural, =0 {гостей нет} other {в гостях {names}}}.
  attackers: >-
    {ability}{self, select, true {} other { (цель — {name})}}:
    {count, plural, =0 {нападений нет} =1 {нападает {names}} other {нападают {names}}}.
  affected: К вам применили способность {ability}.
  silenced: В день {day} вам нельзя голосовать, делать заявления, шептаться и писать в общий чат.
  granted: Теперь вы можете применить способность {granted} {uses, plural, one {# раз} few {# раза} other {# раз}}.
