# Frozen: the rules of every game of Classic that Lichina 1.0.0 created. Never change how it plays.
# It is written out whole, so that no change to ../classic.yaml can reach those games.

name:
  en: Classic
  ru: Классика
description:
  en:
    The Town against the Mafia, with fifteen roles. The gang kill by night, the Town votes by day, one attack is fatal,
    and a Maniac may be hunting both.
  ru: Мирные против Мафии, пятнадцать ролей. Ночью убивает банда, днём голосует город, любое нападение смертельно, а на
    тех и других может охотиться Маньяк.
settings:
  revealRolesOnDeath: true
  executor: true
victoryRule: C22
teams:
  mafia:
    name:
      en: Mafia
      ru: Мафия
    description:
      en: Wins with the Mafia, once no Maniac is alive and they are at least half of the living.
      ru: Побеждает вместе с Мафией, когда в живых нет Маньяка, а Мафия составляет не меньше половины живых.
    faction: MAFIA
    wins: at-half
    unless:
      someone:
        role: son
        alive: true
        changed: now
  town:
    name:
      en: Town
      ru: Мирные
    description:
      en: The Town wins once neither the Mafia nor a Maniac is alive.
      ru: Мирные побеждают, когда в живых не осталось ни Мафии, ни Маньяка.
    faction: TOWN
    wins: at-peace
    unless:
      someone:
        role: son
        alive: true
        changed: now
  killers:
    name:
      en: Lone killers
      ru: Убийцы-одиночки
    wins: at-half
    eachAlone: true
    says:
      en: Too few are left to stop the Maniac.
      ru: Живых слишком мало, чтобы остановить Маньяка.
circles:
  gang:
    name:
      en: Gang
      ru: Банда
    chat: MAFIA
    abilities: kill
    knows:
      role: son
roles:
  boss:
    name:
      en: Boss
      ru: Босс мафии
    description:
      en: 'Leads the gang: has two votes when it picks a victim, and may say who does the deed.'
      ru: 'Возглавляет банду: имеет два голоса при выборе жертвы и может назначить исполнителя.'
    team: mafia
    circle: gang
    abilities: appoint
  mafioso:
    name:
      en: Mafioso
      ru: Мафиози
    description:
      en: One of the gang. Knows the others, and votes for the night's victim.
      ru: Состоит в банде, знает сообщников и по ночам голосует за жертву.
    team: mafia
    circle: gang
    repeats: true
  lawyer:
    name:
      en: Lawyer
      ru: Адвокат мафии
    description:
      en: Knows the gang, who do not know the Lawyer. Has no say in the killing, but blackmails the Town's voters.
      ru: Знает банду, а она его — нет. Жертву не выбирает, зато шантажирует горожан перед голосованием.
    team: mafia
    knows:
      any:
        - circle: gang
        - role: son
    abilities: blackmail
  civilian:
    name:
      en: Civilian
      ru: Мирный житель
    description:
      en: Sleeps by night. By day has a voice, a vote and common sense.
      ru: Ночью спит, а днём слушает, спорит и голосует.
    team: town
    repeats: true
  commissioner:
    name:
      en: Commissioner
      ru: Комиссар
    description:
      en: Checks one player a night for ties to the Mafia.
      ru: Каждую ночь проверяет одного игрока на связь с Мафией.
    team: town
    tags: sinful
    abilities: check
  doctor:
    name:
      en: Doctor
      ru: Доктор
    description:
      en: Makes one house call a night, and the patient lives until morning.
      ru: Каждую ночь навещает одного пациента, и тот доживает до утра.
    team: town
    abilities: heal
  courtesan:
    name:
      en: Courtesan
      ru: Путана
    description:
      en: "Takes a client away for the night: out of the killers' way, unless they come for the Courtesan."
      ru: Уводит клиента на всю ночь. Убийцы его не найдут — если только не придут за самой Путаной.
    team: town
    tags: sinful
    abilities: lure
  prosecutor:
    name:
      en: Prosecutor
      ru: Прокурор
    description:
      en: Adds a secret vote against somebody whom the Town accuses.
      ru: Добавляет тайный голос против того, кого обвиняет город.
    team: town
    abilities: prosecute
  priest:
    name:
      en: Priest
      ru: Священник
    description:
      en: Hears confessions by night, and may give that up to denounce a sinner in public.
      ru: По ночам исповедует горожан, но может отказаться от этого и обличить грешника при всех.
    team: town
    abilities:
      - confess
      - denounce
  paranoid:
    name:
      en: Paranoid
      ru: Параноик
    description:
      en: Is ready for the first attack, and sees whom the gang sent.
      ru: 'Всегда начеку: переживает первое нападение и видит, кого прислала банда.'
    team: town
    abilities: paranoia
  witness:
    name:
      en: Witness
      ru: Свидетель
    description:
      en: Walks the dog past one player's house each night, and sees whether they go out.
      ru: Каждую ночь выгуливает собаку у чьего-нибудь дома и видит, выходит ли хозяин.
    team: town
    abilities: watch
  mistress:
    name:
      en: Mistress
      ru: Любовница
    description:
      en: Keeps a player busy all night, and gives them an alibi for the day.
      ru: Отвлекает игрока на всю ночь и даёт ему алиби на день.
    team: town
    abilities: seduce
  son:
    name:
      en: Boss's Son
      ru: Сын босса мафии
    description:
      en:
        Is told at the deal that they are a Civilian, while the gang know better and spare them. When the Boss dies, may
        take over the gang and play for the Mafia.
      ru:
        Считает себя мирным жителем, но банда знает правду и его не трогает. После смерти Босса может возглавить банду и
        играть за Мафию.
    team: town
    believes: civilian
    abilities: succeed
  thief:
    name:
      en: Thief
      ru: Вор
    description:
      en: Steals a player's ability for one night.
      ru: Крадёт у игрока способность на одну ночь.
    team: town
    abilities: steal
  maniac:
    name:
      en: Maniac
      ru: Маньяк
    description:
      en:
        Kills every night, and looks innocent to every check. Wins alone, once the Mafia are dead and at most one other
        player is left.
      ru:
        Убивает каждую ночь, а для всех проверок остаётся мирным. Побеждает в одиночку, когда Мафия мертва, а кроме него в
        живых не больше одного игрока.
    team: killers
    abilities: murder
abilities:
  kill:
    name:
      en: Kill
      ru: Убийство
    description:
      en:
        Vote for tonight's victim. The Boss's ballot counts twice, and settles a tie that it is part of; any other tie means
        no attack.
      ru:
        Проголосуйте за жертву этой ночи. Голос Босса считается за два и решает ничью, если отдан за одного из лидеров; при
        другой ничьей нападения не будет.
    rule: C5
    targets:
      only:
        not:
          any:
            - circle: gang
            - role: son
              someone:
                role: boss
                any:
                  - alive: true
                  - died: last-phase
    ignores: blocks
    do:
      - groupVote: target
        chief: boss
        chiefVotes: 2
        executor:
          setting: executor
          namedBy: appoint
          rule: C6
      - attack: target
    says:
      cause:
        en: the gang's attack
        ru: нападение банды
      stopped:
        en: With the Boss stopped, the gang attack nobody.
        ru: Раз Боссу помешали, банда ни на кого не нападает.
  appoint:
    name:
      en: Appoint
      ru: Назначение исполнителя
    description:
      en: Name the member of the gang who carries out tonight's attack, and whom the Witness or the Paranoid may see.
        Otherwise one is drawn from those who voted for the victim.
      ru: 'Выберите, кто из банды пойдёт этой ночью на дело: его могут увидеть Свидетель и Параноик. Иначе исполнителя
        определит жребий среди голосовавших за жертву.'
    rule: C6
    if:
      setting: executor
    targets:
      orSelf: true
      only:
        circle: gang
    visits: none
    says:
      idle:
        en: But the gang attack nobody.
        ru: Но банда ни на кого не нападает.
  blackmail:
    name:
      en: Blackmail
      ru: Шантаж
    description:
      en: A player's ballot secretly counts for nothing tomorrow. You have as many uses as the gang had members at the deal.
      ru: Завтра голос выбранного игрока тайно не будет учтён. Применений столько, сколько человек было в банде в начале игры.
    rule: C7
    targets:
      only:
        not:
          circle: gang
    uses:
      oneFor:
        circle: gang
    visits: none
    do:
      mark: target
      phases: 1
    whileMarked:
      weighBallot: target
      times: 0
  check:
    name:
      en: Check
      ru: Проверка
    description:
      en: Learn whether another player is Mafia. The Lawyer is; the Maniac is not.
      ru: Узнайте, состоит ли другой игрок в Мафии. Адвокат считается Мафией, Маньяк — нет.
    rule: C8
    targets: 1
    do:
      answer: target
      yes:
        faction: MAFIA
    ifStopped:
      tell: self
      that: blocked
      rule: C19
    says:
      yes:
        en: '{target} is Mafia'
        ru: '{target} состоит в Мафии'
      no:
        en: '{target} is not Mafia'
        ru: '{target} не состоит в Мафии'
  heal:
    name:
      en: Heal
      ru: Лечение
    description:
      en: A player, who may be you, survives every attack tonight. Nobody is told.
      ru: Выбранный игрок переживёт все нападения этой ночи. Можно лечить и себя. Никто об этом не узнает.
    rule: C9
    targets:
      orSelf: true
    do:
      protect: target
  lure:
    name:
      en: Lure
      ru: Свидание
    description:
      en: Another player is not at home tonight, so attacks on them miss. But if you are killed, the attack reaches them too.
      ru: Другой игрок не ночует дома, и нападения его не застанут. Но если убьют вас, под удар попадёт и он.
    rule: C10
    targets: 1
    do:
      - hide: target
      - attack: target
        reachesHidden: true
        if:
          self:
            dying: true
        stage: retaliation
    says:
      cause:
        en: being the client of {actor}, who was killed tonight
        ru: свидание в ту самую ночь, когда от нападения гибнет {actor}
      saves:
        en: The target is not at home, but with the Courtesan.
        ru: 'Цели нет дома: её увела Путана.'
  prosecute:
    name:
      en: Prosecute
      ru: Обвинение
    description:
      en:
        Tomorrow another player has one secret extra vote against them, if anybody votes for them at all. You have as many
        uses as there were Mafia at the deal.
      ru:
        Завтра другой игрок получит лишний тайный голос, если против него проголосует хоть кто-нибудь. Применений столько,
        сколько человек было в Мафии в начале игры.
    rule: C11
    targets: 1
    uses:
      oneFor:
        faction: MAFIA
    visits: none
    do:
      mark: target
      phases: 1
    whileMarked:
      addVotes: target
      votes: 1
      if:
        accused: true
  confess:
    name:
      en: Confession
      ru: Исповедь
    description:
      en: Learn whether another player is sinful. The Mafia are, and so are the Commissioner and the Courtesan.
      ru: Узнайте, грешен ли другой игрок. Грешны вся Мафия, Комиссар и Путана.
    rule: C12
    if:
      not:
        used: denounce
    targets: 1
    visits: none
    do:
      answer: target
      yes:
        any:
          - faction: MAFIA
          - tag: sinful
    ifStopped:
      tell: self
      that: blocked
      rule: C19
    says:
      yes:
        en: '{target} is sinful'
        ru: '{target} живёт во грехе'
      no:
        en: '{target} is without sin'
        ru: '{target} живёт без греха'
      why:
        en: The sinful are the Mafia, the Commissioner and the Courtesan.
        ru: Грешны вся Мафия, Комиссар и Путана.
  denounce:
    name:
      en: Denunciation
      ru: Обличение
    description:
      en: Once, by day, show everybody that you are the Priest and accuse another player. You hear no more confessions.
      ru: Один раз, днём, откройте всем, что вы Священник, и обвините другого игрока. Исповедовать после этого нельзя.
    rule: C13
    time: DAY
    instant: true
    uses: 1
    targets: 1
    visits: none
    do:
      denounce: target
    says:
      exposed:
        en: '{actor} comes out as the Priest and denounces {target}.'
        ru: '{actor} раскрывает свою роль — Священник — и объявляет: {target} живёт во грехе.'
  paranoia:
    name:
      en: Paranoia
      ru: Паранойя
    description:
      en:
        You survive the first night in which an attack reaches you. Whenever the gang's attack reaches you, you see who
        carried it out.
      ru:
        Первую ночь, когда до вас доберутся убийцы, вы переживёте. Всякий раз, когда до вас добирается банда, вы видите
        исполнителя.
    rule: C14
    passive:
      - protect: self
        if:
          not:
            marked: paranoia
        when: night
      - mark: self
        if:
          underAttack: true
          not:
            marked: paranoia
        when: night
        stage: information
      - learnSeats: self
        who:
          circle: gang
          attacked: self
        truly: true
        unlessNobody: true
        if:
          underAttack: true
          blocked: false
        when: night
    says:
      suspects:
        en: 'The gang came for you tonight, and you saw who: {targets}.'
        ru: 'Этой ночью за вами приходила банда. Вы разглядели исполнителя: это {targets}.'
      why:
        en: That is the gang's executor.
        ru: Это исполнитель банды.
      saves:
        en: The Paranoid survives the first night of attacks.
        ru: Первую ночь с нападением Параноик переживает.
      fails:
        en: The Paranoid's one safe night was used up before.
        ru: Единственная безопасная ночь Параноика уже позади.
      marks:
        en: '{target} has used up the one safe night.'
        ru: '{target} больше не может рассчитывать на свою осторожность: единственная безопасная ночь позади.'
      stopped:
        en: Whoever comes, the Paranoid will not see them.
        ru: Кто бы ни пришёл, Параноик его не увидит.
  watch:
    name:
      en: Watch
      ru: Наблюдение
    description:
      en:
        Learn whether another player left home tonight. The gang's executor does, and so do the Doctor, the Courtesan and
        the Commissioner when they act.
      ru:
        Узнайте, выходил ли другой игрок ночью из дома. Выходят исполнитель банды, а также Доктор, Путана и Комиссар, если
        они действуют.
    rule: C15
    targets: 1
    visits: none
    do:
      answer: target
      yes:
        goesOut: true
    ifStopped:
      answer: target
      yes: false
      rule: C19
    says:
      yes:
        en: '{target} left home tonight'
        ru: '{target} этой ночью выходит из дома'
      no:
        en: '{target} was not seen leaving home'
        ru: '{target} этой ночью на улице не показывается'
      why:
        en: Only the executor goes out, and a Doctor, Courtesan or Commissioner whose order goes ahead.
        ru: Из дома выходят только исполнитель банды и Доктор, Путана или Комиссар, чей приказ не сорван.
      stopped:
        en: A Witness who is stopped sees nothing, whatever happens.
        ru: Свидетель, которому помешали, не видит ничего, что бы ни случилось.
  seduce:
    name:
      en: Seduce
      ru: Соблазнение
    description:
      en:
        Another player's ability does nothing tonight, unless they are the Thief, and they cannot be executed tomorrow. Not
        the same player two nights running.
      ru: Этой ночью способность другого игрока не сработает, если он не Вор, а завтра его нельзя будет казнить. Нельзя
        выбирать одного игрока две ночи подряд.
    rule: C16
    targets: 1
    notTwiceRunning: true
    visits: none
    do:
      - block: target
        if:
          not:
            role: thief
        stage: seduction
      - mark: target
        phases: 1
        stage: seduction
    whileMarked:
      spare: target
  succeed:
    name:
      en: Succession
      ru: Наследство
    description:
      en:
        "In the phase after the Boss's death, accept the inheritance: if you survive that phase, you become the Boss. If you
        do not accept, you stay in the Town, and the gang may kill you."
      ru:
        'В следующую фазу после смерти Босса примите его дело: пережив эту фазу, вы станете Боссом. Если не принять, вы
        останетесь с мирными, и банда сможет вас убить.'
    rule: C18
    time: ANY
    if:
      changed: last-phase
    ignores: blocks
    visits: none
    passive:
      awaken: self
      if:
        someone:
          role: boss
          died: now
    do:
      if:
        alive: true
      then:
        - convert: self
          into: boss
          introduce: false
        - brief: self
          on:
            circle: gang
        - brief:
            faction: MAFIA
            alive: true
          on: self
  steal:
    name:
      en: Steal
      ru: Кража
    description:
      en:
        Another player's ability does nothing tonight. Rob the Boss, and the gang attack nobody; robbing a Mafioso changes
        nothing. You have as many uses as there were Mafia at the deal.
      ru: Этой ночью способность другого игрока не сработает. Если обокрасть Босса, банда ни на кого не нападёт; кража у
        Мафиози ничего не меняет. Применений столько, сколько человек было в Мафии в начале игры.
    rule: C19
    targets: 1
    uses:
      oneFor:
        faction: MAFIA
    visits: none
    do:
      block: target
  murder:
    name:
      en: Murder
      ru: Расправа
    description:
      en: Attack another player.
      ru: Нападите на другого игрока.
    rule: C17
    targets: 1
    visits: none
    do:
      attack: target
  briefing:
    name:
      en: Briefing
      ru: Знакомство
    description:
      en:
        At the deal the gang and the Lawyer learn the gang's roles and the Son's. A Son who takes over learns the gang, and
        the Mafia learn of their new Boss.
      ru:
        В начале игры банда и Адвокат узнают, кто в банде и кто Сын босса. Приняв наследство, Сын знакомится с бандой, а
        Мафия узнаёт о новом Боссе.
    rule: C3
night:
  - blocks
  - seduction
  - marks
  - choices
  - absences
  - protection
  - attacks
  - retaliation
  - deaths
  - information
  - conversions
day:
  - ballots
  - verdict
  - reprieves
  - execution
  - deaths
  - conversions
lists:
  rule: C2
  min: 4
  max: 24
  needs:
    role: boss
  fill: civilian
defaultLists:
  '5':
    - boss
    - commissioner
  '6':
    - boss
    - commissioner
  '7':
    - boss
    - mafioso
    - commissioner
    - doctor
    - witness
  '8':
    - boss
    - mafioso
    - commissioner
    - paranoid
  '9':
    - boss
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - paranoid
  '10':
    - boss
    - mafioso
    - lawyer
    - commissioner
    - doctor
  '11':
    - boss
    - mafioso
    - mafioso
    - commissioner
    - doctor
  '12':
    - boss
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - paranoid
  '13':
    - boss
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - witness
  '14':
    - boss
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - prosecutor
  '15':
    - boss
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - priest
    - son
    - maniac
  '16':
    - boss
    - mafioso
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - priest
    - son
  '17':
    - boss
    - mafioso
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - thief
    - paranoid
    - maniac
  '18':
    - boss
    - mafioso
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - priest
    - courtesan
    - prosecutor
    - son
    - witness
  '19':
    - boss
    - mafioso
    - mafioso
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - priest
    - witness
    - maniac
  '20':
    - boss
    - mafioso
    - mafioso
    - mafioso
    - mafioso
    - lawyer
    - commissioner
    - doctor
    - paranoid
    - courtesan
    - prosecutor
    - witness
    - maniac
