deal:
  fixed: 'Роли раскладывает ведущий: {roles}.'
  shuffled: 'Роли перетасованы и розданы: {roles}.'
  toldOtherRole: '{name} пока считает, что играет роль «{role}».'
  personas: 'Явные роли выбирает жребий, независимо от тайных: {personas}.'
  rolesToldToAll: Все узнают, какие роли есть в игре.
  rolesTold: '{name} узнаёт, какие роли есть в игре.'
  briefed: '{name} узнаёт роли: {names}.'

table:
  phaseEnded: >-
    Заканчивается {phase}: {reason, select,
    DEADLINE {время вышло}
    READY {все готовы}
    MAJORITY {набрано большинство}
    other {так решает ведущий}}.
  left: '{name} уходит. Место остаётся в игре.'
  idle: '{name} молчит два дня подряд — это считается уходом. Место остаётся в игре.'
  handed: '{name} уступает место: дальше играет {bot, select, true {бот } other {}}{successor}.'
  adminReadsAudit: Администратор читает разбор идущей игры.
  adminLooks: Администратор смотрит, что видит {name}.

ruling:
  REMOVE: 'Ведущий решает: в конце фазы {name} выбывает из игры.'
  SPARE: 'Ведущий решает: в конце фазы {name} остаётся в живых.'
  BLOCK: 'Ведущий решает: в этой фазе {name} отдаёт приказы впустую.'
  REVIVE: 'Ведущий решает: в конце фазы {name} возвращается к жизни.'
  POISON: 'Ведущий решает: в конце фазы {name} получает дозу яда.'

claim:
  true: Это правда.
  unknown: 'Это неправда: ложь или ошибка.'
  believed: Это неправда, хоть и сказано искренне.
  lie: Это ложь.

role:
  learned: '{name} узнаёт свою настоящую роль.'
  changed: '{name} получает новую роль: {role}.'
  second: '{name} начинает двойную жизнь, вторая роль — {role}.'
  secondDrawn: Выбор не был сделан, поэтому решил жребий.

end:
  byAdmin: Администратор прерывает игру.
  allLeft: 'Игра прервана: все живые игроки ушли.'
  deserted: 'Игра прервана: участники ушли или слишком долго молчат.'
  alive: 'В живых: {names}.'
  at-peace: Ни от одной враждебной стороны никого не осталось в живых.
  at-half: Их не меньше половины живых, а враждебных соперников не осталось.
  at-majority: Их больше половины живых, а враждебных соперников не осталось.
  as-last: Больше в живых никого нет.
  ownGoal: '{name} достигает цели своей роли.'

order:
  used: >-
    {name} применяет способность {ability}.{targetCount, plural,
    =0 {} =1 { Цель: {targets}.} other { Цели: {targets}.}}{roleCount, plural,
    =0 {} =1 { Названа роль: {roles}.} other { Названы роли: {roles}.}}
  untracked: 'Без следов: {abilities}.'
  given: '{name} отдаёт приказ, который позже изменит или отменит: {order}.'
  retracted: '{name} отменяет приказ: {order}.'
  replaced: '{name} заменяет приказ {order} на {next}.'
  unresolved: Игра заканчивается раньше, чем приказ исполнен.
  stopped: '{name} не может применить способность {ability}: приказ сорван.'
  seatStopped: '{name} на эту ночь лишается способностей роли.'
  unaffected: 'Остаётся в силе: {abilities}.'
  unsignedMessage: '{readers} получает анонимное сообщение, его автор — {name}: «{text}»'
  outOfReach: До цели не добраться.
  dropped: '{name} отдаёт приказ {ability} впустую: в силе тот, который отдаёт {other}.'
  redirected: 'Приказ {ability}, который отдаёт {name}, перенаправлен. Новая цель: {targets}.'
  granted: '{name} получает способность {granted} на {uses, plural, one {# раз} few {# раза} other {# раз}}.'
  counted: '{ability}: {name} доводит счётчик «{counter}» до {count}.'

guess:
  one: '{ability}: {name} полагает, что {target} — {role}, и {right, select, true {угадывает} other {ошибается}}.'
  attacksAnyway: Атака всё равно состоится.
  several: '{ability}: верных догадок — {right} из {count}.'
  wrong: 'Не угаданы: {names}.'
  told: Каждый узнаёт, какую роль ему приписали.

cards:
  changed: >-
    {ability}: {name} {how, select, gains {получает} plays {тратит} other {теряет}}
    {count, plural, one {# карту} few {# карты} other {# карт}}, на руках {left}.
  vanish: Карты исчезают вместе с тем, кто их сдавал.
effectsCut: За одну фазу эти правила сделали столько, сколько можно записать. Остальные эффекты не срабатывают.
planGained: '{ability}: {name} получает план, всего их {count}.'

cause:
  list: '{count, plural, =1 {Причина} other {Причины}}: {causes}.'
  ability: способность {ability}
  abilityOf: способность {ability}, которую применяет {name}
  carriedOut: '{cause}, исполнитель — {name}'
  execution: казнь по итогам голосования
  removal: удаление по решению ведущего
  poison: отравление по решению ведущего
  ruling: решение ведущего

harm:
  escaped: '{name} уходит от удара. Источник опасности: {cause}.'
  stoppedBy: Спасает {cause}.
  fatal: '{name} получает смертельный удар.'
  damaged: '{name} получает {amount} урона, здоровье: {had} → {has}.'
  died: '{name} погибает.'
  oldWounds: Прежние раны не успели зажить.
  healed: '{name} заканчивает лечение в Госпитале, здоровье снова {health}.'
  unprotected: Цель под защитой, но от этого она не спасает.
  harmless: Такой цели это не вредит.
  hidden: 'Цели нет дома: действует {cause}.'
  roleHidden: Роль остаётся в тайне.
  diverted: 'Срабатывает способность {ability}: {name} уходит от удара, его принимает {guard}. Источник опасности: {cause}.'
  spared: '{name} остаётся в живых по решению ведущего. Источник опасности: {cause}.'

place:
  freed: '{name} выходит из {from, select, PRISON {Тюрьмы} other {Госпиталя}}.'
  hospital: '{name} попадает в Госпиталь {wounded, select, true {с ранением} other {без единой царапины}}.'
  prison: '{name} отправляется в Тюрьму по {phase} включительно.'
  prisonForGood: '{name} отправляется в Тюрьму до конца игры.'
  sentenceLifted: '{name} избавляется от прежнего срока.'
  prisonEscaped: '{name} избегает Тюрьмы: не срабатывает {cause}.'

mark:
  set: 'Отныне действует {cause}. Цель: {name}.'
  until: Это продлится по {phase} включительно.
  lifted: '{name} выходит из-под действия способности {ability}.'
  linked: '{name} и {partner} теперь связаны: действует {cause}.'

vote:
  cast: '{name} голосует за казнь: {target}.'
  castForNow: '{name} пока голосует за казнь: {target}.'
  withdrawn: '{name} отзывает свой голос за казнь: {target}.'
  moved: '{name} меняет свой голос: теперь не {target}, а {next}.'
  added: '{name} тайно получает ещё {count, plural, one {# голос} few {# голоса} other {# голосов}}.'
  takenOff: '{name} тайно теряет {count, plural, one {# голос} few {# голоса} other {# голосов}}.'
  void: '{name} голосует впустую.'
  count: Настоящий счёт — {counts}.
  tie: Голоса разделились поровну, приговора нет.
  none: 'Ни одного голоса ни против кого: приговора нет.'
  lot: Ничью решает жребий.
  verdict: Приговор получает {name}.
  spared: '{name} избегает казни.'
  silenced: '{name} лишается слова и голоса на весь следующий день.'

gang:
  count: Счёт в банде с учётом веса голосов — {counts}.
  tie: Голос главаря эту ничью не решает, и банда ни на кого не нападает.
  tieSettled: Ничью решает выбор главаря.
  victim: Жертва — {name}.
  appointed: 'На дело идёт {name}: так велит главарь.'
  drawn: 'На дело идёт {name}: так решает жребий среди голосовавших за жертву.'

finding:
  # {text} comes without its full stop.
  told: '{name} узнаёт: «{text}».'
  disguise: '{ability}: для проверок этой ночи {name} — {role}.'
  disguised: '{name} этой ночью выглядит как {role}: действует {cause}.'
  trueRole: Маскировка тут не помогает.
  undisguised: '{name} не маскируется.'
  truth: На самом деле {name} — {role}.
  guises: 'Жребий выбирает из личин роли «{role}»: {guises}.'
  confined: Из Госпиталя и Тюрьмы видна только фракция.
  executor: Этой ночью это исполнитель банды.
  alwaysAppears: Для проверок {name} всегда выглядит как {role}.
  lineup: 'Из тех, кто на вид подходит, жребий выбирает одного: это {name}. Остальные случайны.'
  noneFits: На вид не подходит никто, поэтому весь список случаен.
  fromList: Их выбирает жребий из списка подозреваемых, откуда вычеркнут тот, кто спрашивает.
  unseen: '{name} ходит так, что этого не видит ни одна проверка.'

suspects:
  listed: '{name} составляет список подозреваемых, жертва — {victim}.'
  traces: 'Следы оставляют: {names}.'
  decoys: 'Ложный след, выбранный жребием в момент смерти: {names}.'
  padding: 'Добавлены случайно: {names}.'
  unseen: 'Причастны к смерти, но следов не оставляют: {names}.'
