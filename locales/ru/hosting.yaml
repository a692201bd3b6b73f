clock:
  paused: Игра на паузе.
  resumed: Игра продолжается.
  endsAt: Теперь эта фаза закончится {time}.
  noDeadline: У этой фазы нет срока.
  changedInPause: Срок изменён. Игра по-прежнему на паузе.

seats:
  requests: '{count, plural, =0 {Сменить организатора больше никто не просит} =1 {Сменить организатора просит {names}} other {Сменить организатора просят {names}}}.'
  passesSoon: Если организатор не возразит за две минуты, его сменят.
  handedMasked: '{name}: за этим местом теперь другой игрок.'
  unmasked: 'Маски сняты: {names}.'

votedForNobody: '{name} голосует за то, чтобы никого не казнить.'
revived: '{name} возвращается к жизни.'
will: 'Завещание: {text}'
willKept: 'Теперь ваше завещание такое: {text}'
willTornUp: Теперь у вас нет завещания.
whispered: '{name} шепчет, а {listener} слушает.'
whisper: '{name} шепчет, а {listener} слушает: {text}'
toModerator: '{name} пишет ведущему: {text}'
fromModerator: 'Ведущий пишет, а {listener} читает: {text}'
actedFor: Ведущий сделал ход за вас.

audit:
  reason: 'Причина: «{text}».'
  withdrawn: >-
    Ведущий отменяет своё решение {ruling, select,
    POISON {отравить} SPARE {пощадить} BLOCK {заблокировать} REVIVE {воскресить} other {удалить}} игрока: {name}.
  revivalFailed: '{name} не воскресает: эту роль только что занял другой, а повторяться она не может.'
  actedFor: 'Ведущий делает ход за игрока: {name}.'
  will: '{name} пишет завещание: «{text}».'
  willTornUp: '{name} рвёт своё завещание.'
  masked: '{name} играет под маской «{persona}».'
  onlyBots: Живых людей за столом не осталось.
  endedByModerator: Ведущий прерывает игру.
  sparingWithdrawn: '{name} больше не голосует за то, чтобы никого не казнить.'
  forNobody: За то, чтобы никого не казнить, — {count, plural, one {# голос} few {# голоса} other {# голосов}}.
  nobodyLeads: Больше голосов не набрал никто, приговора нет.
  noMajority: За казнь высказалось не больше половины живых, приговора нет.
