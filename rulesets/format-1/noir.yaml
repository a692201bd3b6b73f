# Frozen: the rules of every game of Noir that Lichina 1.0.0 created. Never change how it plays.
# It is written out whole, so that no change to ../noir.yaml can reach those games.

name:
  en: Noir
  ru: Нуар
description:
  en:
    The Mafia, the Law and three loners, and nobody is a bystander. Checks show guises rather than roles, the wounded go
    to Hospital, suspects go to Prison, and the Joker deals cards.
  ru:
    Мафия, Закон и трое одиночек — и ни одного простого жителя. Проверки показывают личины, а не роли, раненые попадают
    в Госпиталь, подозреваемые — в Тюрьму, а Джокер раздаёт карты.
settings:
  revealRolesOnDeath: false
  health: 2
  hospitalNights: 2
  prisonersVote: false
personas: true
tellBlocked: true
victoryRule: N72
teams:
  mafia:
    name:
      en: Mafia
      ru: Мафия
    description:
      en: Wins with the Mafia, once no Neutral is alive and they are at least half of the living.
      ru: Побеждает вместе с Мафией, когда Нейтралов не осталось, а Мафия составляет не меньше половины живых.
    faction: MAFIA
    wins: at-half
  law:
    name:
      en: Law
      ru: Закон
    description:
      en: Wins with the Law, once the Mafia and the Neutrals are all dead.
      ru: Побеждает вместе с Законом, когда в живых не осталось ни Мафии, ни Нейтралов.
    faction: LAW
    wins: at-peace
  neutrals:
    name:
      en: Neutrals
      ru: Нейтралы
    wins: as-last
    eachAlone: true
circles:
  gang:
    name:
      en: Mafia
      ru: Мафия
    chat: MAFIA
roles:
  boss:
    name:
      en: Boss
      ru: Босс
    description:
      en: "Runs the city's underworld: silences the Law, borrows its methods and makes anonymous calls."
      ru: 'Держит в руках преступный мир: мешает Закону, пользуется его же методами и делает анонимные звонки.'
    team: mafia
    circle: gang
    guises:
      - boss
      - criminalist
      - officer
    abilities:
      - slot: '1'
        use: interrogate
      - call
      - slot: '2'
        via: brain-trust
        use:
          - investigate
          - compare
          - autopsy
          - patrol
          - clues
      - slot: '2'
        use: sawn-off
      - use: pistol
        if:
          nobody:
            role: killer
            alive: true
  killer:
    name:
      en: Killer
      ru: Киллер
    description:
      en: The Mafia's hired gun. Picks one of three weapons each night, and finishes off those in Hospital or Prison.
      ru: Стрелок на службе у Мафии. Каждую ночь выбирает одно из трёх оружий и добивает тех, кто в Госпитале или Тюрьме.
    team: mafia
    circle: gang
    guises:
      - killer
      - officer
      - vigilante
    abilities:
      - slot: '1'
        use:
          - pistol
          - rifle
          - tommy-gun
      - slot: '2'
        use: finish-off
  agent:
    name:
      en: Agent
      ru: Агент
    description:
      en: The Boss's fixer. Wears other people's faces, frames the innocent and has friends in the police.
      ru: 'Улаживает дела Босса: носит чужие лица, подставляет невиновных и дружит с полицией.'
    team: mafia
    circle: gang
    guises:
      - agent
      - criminalist
      - policeman
    abilities:
      - slot: '1'
        use: disguise
      - slot: '2'
        use: sabotage
      - slot: '2'
        via: police-ties
        use:
          - threat
          - arrest
          - guard
      - slot: '2'
        use: frame
      - use: pistol
        if:
          nobody:
            role:
              - killer
              - boss
            alive: true
  officer:
    name:
      en: Officer
      ru: Офицер
    description:
      en: Carries a service revolver, and can frighten a criminal into lying low.
      ru: Носит наган и умеет так припугнуть преступника, что тот заляжет на дно.
    team: law
    repeats: true
    guises:
      - boss
      - killer
      - officer
    abilities:
      slot: '1'
      use:
        - threat
        - revolver
  criminalist:
    name:
      en: Criminalist
      ru: Криминалист
    description:
      en: 'Works from the evidence: compares the living and examines the dead.'
      ru: 'Верит только фактам: сравнивает живых и осматривает мёртвых.'
    team: law
    repeats: true
    guises:
      - agent
      - boss
      - criminalist
    abilities:
      slot: '1'
      use:
        - compare
        - autopsy
  detective:
    name:
      en: Detective
      ru: Сыщик
    description:
      en: A private eye who draws up lists of suspects. Not every name on them is guilty.
      ru: Ведёт частное расследование и составляет списки подозреваемых. Виновны в них не все.
    team: law
    repeats: true
    guises:
      - detective
      - genius
      - joker
    abilities:
      slot: '1'
      use:
        - patrol
        - clues
  policeman:
    name:
      en: Policeman
      ru: Полицейский
    description:
      en: Locks suspects up and stands guard over those in danger, but never the same player twice.
      ru: Сажает подозреваемых и охраняет тех, кто в опасности, но каждого — только один раз.
    team: law
    repeats: true
    guises:
      - agent
      - genius
      - policeman
    abilities:
      slot: '1'
      use:
        - arrest
        - guard
  vigilante:
    name:
      en: Vigilante
      ru: Вигиланте
    description:
      en: Hunts criminals without a badge, and may shoot an honest citizen who looks like one.
      ru: Охотится на преступников без ордера и может подстрелить честного человека, который на них похож.
    team: law
    repeats: true
    guises:
      - killer
      - maniac
      - vigilante
    abilities:
      slot: '1'
      use:
        - punish
        - investigate
  maniac:
    name:
      en: Maniac
      ru: Маньяк
    description:
      en: Passes for one of the Law and kills without a trace. Wins alone, by being alive when at most four players are left.
      ru:
        Выдаёт себя за служителя Закона и убивает без следов. Побеждает в одиночку, если доживёт до момента, когда в живых
        останется не больше четырёх игроков.
    team: neutrals
    minSeats: 7
    guises:
      - joker
      - maniac
      - vigilante
    abilities:
      - double-life
      - slot: '1'
        via: double-life
        use:
          - threat
          - revolver
        if:
          secondRole: officer
      - slot: '1'
        via: double-life
        use:
          - compare
          - autopsy
        if:
          secondRole: criminalist
      - slot: '1'
        via: double-life
        use:
          - patrol
          - clues
        if:
          secondRole: detective
      - slot: '1'
        via: double-life
        use:
          - arrest
          - guard
        if:
          secondRole: policeman
      - slot: '2'
        use: masquerade
      - slot: '3'
        use: stalk
      - slot: '4'
        use:
          - assault
          - bloodbath
    wins:
      how: alone
      if:
        alive: true
        seats:
          that:
            alive: true
          atMost: 4
      says:
        en: Too few are left to stop the Maniac.
        ru: Живых слишком мало, чтобы остановить Маньяка.
  genius:
    name:
      en: Evil Genius
      ru: Злой Гений
    description:
      en: Plots from a secret lair, and gains a plan every night. Wins alone, by being alive with five plans when night falls.
      ru:
        Плетёт интриги в тайном логове и каждую ночь получает по плану. Побеждает в одиночку, если встретит ночь живым и с
        пятью планами.
    team: neutrals
    guises:
      - detective
      - genius
      - policeman
    abilities:
      - slot: '1'
        use:
          - kidnap
          - bribe-prison
          - bribe-hospital
          - bug
      - slot: '2'
        use:
          - propaganda
          - informant
      - plans
      - lair
    wins:
      how: alone
      if:
        alive: true
        counter:
          name: plans
          atLeast: 5
        phase: DAY
      says:
        en: Night falls, and the Genius has five plans.
        ru: Наступает ночь, а у Гения пять планов.
  joker:
    name:
      en: Joker
      ru: Джокер
    description:
      en:
        Knows which roles are in play, deals cards and watches how they are played. Wins alone, by going all-in and naming
        every player's role.
      ru:
        Знает, какие роли есть в игре, раздаёт карты и следит, как ими ходят. Побеждает в одиночку, если пойдёт ва-банк и
        верно назовёт роли всех игроков.
    team: neutrals
    guises:
      - detective
      - joker
      - maniac
    abilities:
      - slot: '1'
        use: deal
      - slot: '2'
        use:
          - hit
          - bust
      - slot: '3'
        use: all-in
      - cards
      - croupier
    wins:
      how: alone
      if:
        marked: all-in
      says:
        en: The All-in was right.
        ru: Ва-банк сыграл.
everyone:
  - slot: card
    use:
      - pass
      - bluff
      - whist
      - misere
      - widow
      - fold
    if:
      cards:
        atLeast: 1
  - slot: card
    via: bank
    use:
      - compare
      - autopsy
      - patrol
      - clues
      - arrest
      - guard
      - investigate
    if:
      cards:
        atLeast: 1
abilities:
  interrogate:
    name:
      en: Interrogation
      ru: Допрос
    description:
      en:
        Name a player and a Law role. If you are right, that player's role abilities fail tonight, and they are told so. A
        card that they play still works.
      ru:
        Назовите игрока и роль Закона. Если роль угадана, этой ночью её способности не сработают, и цель об этом узнает. На
        ход картой Допрос не действует.
    rule: N20
    targets:
      orSelf: true
    roles:
      only:
        faction: LAW
    do:
      block: target
      if:
        guessed: true
  call:
    name:
      en: Phone Call
      ru: Звонок
    description:
      en: Once a phase, by day or night, send a player a message. It arrives at once, signed only "the Boss".
      ru: Раз за фазу, днём или ночью, отправьте игроку сообщение. Оно придёт сразу, с подписью «Босс» вместо имени.
    rule: N21
    time: ANY
    instant: true
    whileConfined: true
    targets:
      orSelf: true
    text: REQUIRED
    do:
      message: target
    says:
      affected:
        en: A call from the Boss
        ru: Звонок от Босса
  brain-trust:
    name:
      en: Brain Trust
      ru: Мозговой центр
    description:
      en: 'Borrow one ability for the night: Legwork, Comparison, Autopsy, Patrol or Clues.'
      ru: 'Одолжите на ночь одну способность: «В свои руки», «Сравнение», «Аутопсия», «Патрулирование» или «Улики».'
    rule: N22
    whileConfined: true
  sawn-off:
    name:
      en: Sawn-off Under the Table
      ru: Обрез под столом
    description:
      en: Lie in wait. Everybody of the Law who targets you tonight is attacked for 1 damage.
      ru: Устройте засаду. Каждый представитель Закона, который этой ночью выберет вас целью, попадёт под атаку на 1 урона.
    rule: N23
    do:
      - trace:
          faction: LAW
          visited: self
      - attack:
          faction: LAW
          visited: self
    says:
      cause:
        en: targeting {actor}, who was waiting with the Sawn-off Under the Table
        ru: визит в ночь, когда {actor} держит Обрез под столом
      idle:
        en: Nobody of the Law comes.
        ru: Никто из людей Закона не приходит.
  pistol:
    name:
      en: Pistol
      ru: Пистолет
    description:
      en:
        'Attack a player for 1 damage. You may also guess their role: if you are right, no protection helps and you leave no
        trace. With no Killer alive the pistol goes to the Boss, and then to the Agent.'
      ru:
        'Атакуйте игрока на 1 урона. Можно назвать и его роль: если она угадана, защита не поможет, а следов не останется.
        Без живого Киллера пистолет переходит к Боссу, а затем к Агенту.'
    rule: N24
    whileConfined: true
    targets:
      orSelf: true
    roles:
      optional: true
    traceless: if-guessed
    do:
      if:
        guessed: true
      then:
        attack: target
        strength: 2
      else:
        attack: target
  rifle:
    name:
      en: Sniper Rifle
      ru: Снайперская винтовка
    description:
      en: Name a player and a role. If you are right, you attack them for 2 damage.
      ru: Назовите игрока и роль. Если роль угадана, вы атакуете цель на 2 урона.
    rule: N25
    targets:
      orSelf: true
    roles: 1
    do:
      attack: target
      damage: 2
      if:
        guessed: true
  tommy-gun:
    name:
      en: Tommy Gun
      ru: Томми-ган
    description:
      en: Attack a player for 2 damage. In the morning everybody learns that you fired.
      ru: Атакуйте игрока на 2 урона. Утром весь город узнает, что стреляли вы.
    rule: N26
    targets:
      orSelf: true
    do:
      - attack: target
        damage: 2
      - expose: self
  finish-off:
    name:
      en: Finishing Off
      ru: Добивание
    description:
      en: Once in three nights, attack a player in Hospital or Prison for 1 damage. It does not hurt a Neutral.
      ru: Раз в три ночи атакуйте на 1 урона игрока в Госпитале или Тюрьме. Нейтралам эта атака не вредит.
    rule: N27
    cooldown: 3
    targets:
      orSelf: true
      only:
        location:
          - HOSPITAL
          - PRISON
    do:
      attack: target
      harmlessTo:
        faction: NEUTRAL
  disguise:
    name:
      en: Disguise
      ru: Маскировка
    description:
      en:
        Once in three nights, appear to all of tonight's checks as a role of your choice. You may also list which of your
        abilities leave no trace tonight.
      ru:
        Раз в три ночи выберите роль, которую этой ночью увидят у вас все проверки. Можно также указать, какие из ваших
        способностей не оставят следов.
    rule: N28
    whileConfined: true
    cooldown: 3
    roles: 1
    untracked: true
    do:
      disguise: self
      stage: disguises
  sabotage:
    name:
      en: Sabotage
      ru: Саботаж
    description:
      en: From Night 4, name a player and a role. If you are right, you attack them for 1 damage.
      ru: 'С четвёртой ночи: назовите игрока и роль. Если роль угадана, вы атакуете цель на 1 урона.'
    rule: N29
    fromNight: 4
    targets:
      orSelf: true
    roles: 1
    do:
      attack: target
      if:
        guessed: true
  police-ties:
    name:
      en: Police Ties
      ru: Связи в полиции
    description:
      en: 'Borrow one ability for the night: Threat, Arrest or Guard.'
      ru: 'Одолжите на ночь одну способность: «Угроза», «Арест» или «Дозор».'
    rule: N30
  frame:
    name:
      en: Frame-up
      ru: Замаза
    description:
      en:
        Tonight another player appears to every check as the Agent, and cannot be sent to Prison. Once per target. It leaves
        no trace.
      ru:
        Этой ночью другой игрок выглядит для всех проверок как Агент, и отправить его в Тюрьму нельзя. Один раз на каждую
        цель. Следов не оставляет.
    rule: N31
    whileConfined: true
    oncePerTarget: true
    traceless: true
    targets: 1
    do:
      - disguise: target
        as: agent
      - shelter: target
  threat:
    name:
      en: Threat
      ru: Угроза
    description:
      en:
        Threaten a player. One of the Mafia or a Neutral is told, and takes 1 damage if next night they use a role ability
        that would not work from Hospital or Prison. The Law notice nothing. Once per target.
      ru:
        Пригрозите игроку. Мафия или Нейтрал узнает об этом и получит 1 урона, если следующей ночью применит способность
        роли, недоступную из Госпиталя и Тюрьмы. Закон ничего не заметит. Один раз на каждую цель.
    rule: N32
    oncePerTarget: true
    targets:
      orSelf: true
    do:
      if:
        not:
          faction: LAW
      once: true
      stage: information
      then:
        - mark: target
          phases: 2
        - tell: target
          that: threatened
    whileMarked:
      attack: target
      strength: 2
      if:
        exerts: true
      when: night
    says:
      cause:
        en: acting in spite of last night's Threat from {actor}
        ru: действия вопреки вчерашней угрозе, её автор — {actor}
      idle:
        en: The target is of the Law, and notices nothing.
        ru: Цель на стороне Закона и ничего не замечает.
      affected:
        en:
          You have been threatened. Next night, using a role ability that would not work from Hospital or Prison will cost you
          1 health.
        ru:
          Вам угрожают. Если следующей ночью вы примените способность роли, недоступную из Госпиталя и Тюрьмы, то получите 1
          урона.
  revolver:
    name:
      en: Revolver
      ru: Наган
    description:
      en: Attack a player for 1 damage. From Hospital or Prison you can shoot only at those who are in one of them too.
      ru: Атакуйте игрока на 1 урона. Из Госпиталя и Тюрьмы можно стрелять только в тех, кто тоже в Госпитале или Тюрьме.
    rule: N33
    whileConfined: true
    targets:
      orSelf: true
      only:
        any:
          - actsConfined: false
          - location:
              - HOSPITAL
              - PRISON
    do:
      attack: target
  compare:
    name:
      en: Comparison
      ru: Сравнение
    description:
      en:
        Pick two other players. The answer is "not equal" if one appears to be Mafia and the other Law, and "equal" in every
        other case.
      ru:
        Выберите двух других игроков. Если один выглядит как Мафия, а другой как Закон, ответом будет «не равно»; во всех
        остальных случаях — «равно».
    rule: N34
    targets: 2
    do:
      compare: target
    says:
      no:
        en: '{targets} are not equal. One appears to be Mafia, and the other Law'
        ru: '{targets} — «не равно». Похоже, кто-то из них за Мафию, а кто-то за Закон'
  autopsy:
    name:
      en: Autopsy
      ru: Аутопсия
    description:
      en: Learn a dead player's role. From Hospital or Prison you learn only the faction.
      ru: Узнайте роль мёртвого игрока. Из Госпиталя и Тюрьмы можно узнать только фракцию.
    rule: N35
    whileConfined: true
    targets:
      state: dead
    do:
      if:
        actsConfined: true
      then:
        learnFaction: target
      else:
        learnRole: target
  patrol:
    name:
      en: Patrol
      ru: Патрулирование
    description:
      en:
        Get a list of four other players. If any of the others appears to be Mafia, at least one such is on it; the rest are
        picked at random.
      ru: Получите список из четырёх других игроков. Если кто-то выглядит как Мафия, хотя бы один такой в него попадёт;
        остальные выбраны случайно.
    rule: N36
    do:
      learnLineup: self
      size: 4
      wanted:
        faction: MAFIA
  clues:
    name:
      en: Clues
      ru: Улики
    description:
      en:
        Pick a player. If they die tonight, or are dead already, you get three suspects, drawn from those who left traces on
        them and from bystanders. From Hospital or Prison you can pick only the living.
      ru:
        'Выберите игрока. Если он погибнет этой ночью или уже мёртв, вы получите трёх подозреваемых: из тех, кто оставил на
        нём следы, и из случайных людей. Из Госпиталя и Тюрьмы можно выбирать только живых.'
    rule: N37
    whileConfined: true
    targets:
      state: any
      orSelf: true
      only:
        any:
          - alive: true
          - actsConfined: false
    do:
      learnSuspects: target
      size: 3
    says:
      idle:
        en: The target lives through the night, so there are no clues.
        ru: Цель переживёт эту ночь, так что улик не будет.
  arrest:
    name:
      en: Arrest
      ru: Арест
    description:
      en: Send a player to Prison for the next day and night. Once per target.
      ru: Отправьте игрока в Тюрьму на следующие день и ночь. Один раз на каждую цель.
    rule: N39
    oncePerTarget: true
    targets:
      orSelf: true
    do:
      imprison: target
      phases: 2
  guard:
    name:
      en: Guard
      ru: Дозор
    description:
      en: Attacks do a player no damage tonight. Once per target. From Hospital or Prison you cannot guard yourself.
      ru: Этой ночью атаки не причинят игроку урона. Один раз на каждую цель. Из Госпиталя и Тюрьмы нельзя охранять себя.
    rule: N40
    whileConfined: true
    oncePerTarget: true
    targets:
      orSelf: true
      only:
        not:
          is: self
          actsConfined: true
    do:
      protect: target
  punish:
    name:
      en: Punishment
      ru: Кара
    description:
      en:
        From Night 2, name a player and a role. You attack them for 2 damage if you are right, and also if they are of the
        Law and their role is a guise of the one that you named.
      ru: 'Со второй ночи: назовите игрока и роль. Вы атакуете цель на 2 урона, если роль угадана, а также если цель на
        стороне Закона и её роль есть среди личин названной.'
    rule: N41
    fromNight: 2
    targets:
      orSelf: true
    roles: 1
    do:
      attack: target
      damage: 2
      if:
        any:
          - guessed: true
          - faction: LAW
            resemblesGuess: true
    says:
      why:
        en: The target is of the Law, and their role is a guise of the one named.
        ru: Цель на стороне Закона, а её роль есть среди личин названной.
  investigate:
    name:
      en: Legwork
      ru: В свои руки
    description:
      en: 'Learn two guises: both of one player, or one each of two. From Hospital or Prison you learn only one.'
      ru: 'Узнайте две личины: обе у одного игрока или по одной у двоих. Из Госпиталя и Тюрьмы — только одну.'
    rule: N42
    whileConfined: true
    targets:
      max: 2
      maxConfined: 1
      repeats: true
      orSelf: true
    do:
      learnGuises: target
  double-life:
    name:
      en: Double Life
      ru: Двойная жизнь
    description:
      en:
        In Night 1, choose the Officer, the Criminalist, the Detective or the Policeman, and use that role's abilities from
        then on. If you do not choose, one is drawn for you.
      ru:
        'В первую ночь выберите вторую роль: Офицер, Криминалист, Сыщик или Полицейский. Её способности останутся у вас до
        конца игры. Если не выбрать, роль определит жребий.'
    rule: N43
    instant: true
    whileConfined: true
    uses: 1
    untilNight: 1
    roles:
      only:
        role:
          - officer
          - criminalist
          - detective
          - policeman
    do:
      takeSecondRole: self
    passive:
      takeSecondRole: self
      when: night
  masquerade:
    name:
      en: Masquerade
      ru: Маскарад
    description:
      en: Once in three nights, appear to all of tonight's checks as a role of your choice.
      ru: Раз в три ночи выберите роль, которую этой ночью увидят у вас все проверки.
    rule: N44
    whileConfined: true
    cooldown: 3
    roles: 1
    do:
      disguise: self
      stage: disguises
  stalk:
    name:
      en: Stalking
      ru: Преследование
    description:
      en: Learn two of a player's guises.
      ru: Узнайте две личины игрока.
    rule: N45
    targets:
      orSelf: true
    do:
      learnGuises: target
      number: 2
  assault:
    name:
      en: Assault
      ru: Нападение
    description:
      en:
        From Night 2, attack a player for 1 damage, or for 2 if nobody died in the last two nights. It leaves no trace. Not
        in the same night as the Revolver.
      ru:
        'Со второй ночи: атакуйте игрока на 1 урона, а если две прошлые ночи прошли без смертей — на 2. Следов не оставляет.
        Нельзя применять в одну ночь с Наганом.'
    rule: N46
    whileConfined: true
    fromNight: 2
    if:
      not:
        ordered: revolver
    traceless: true
    targets:
      orSelf: true
    do:
      if:
        quietNights: 2
      then:
        attack: target
        damage: 2
      else:
        attack: target
  bloodbath:
    name:
      en: Bloodbath
      ru: Кровавая баня
    description:
      en: Name a player and a role. If you are right, they take 2 damage that no protection stops. It leaves no trace.
      ru: Назовите игрока и роль. Если роль угадана, цель получит 2 урона, и защита ей не поможет. Следов не оставляет.
    rule: N47
    whileConfined: true
    traceless: true
    targets:
      orSelf: true
    roles: 1
    do:
      attack: target
      damage: 2
      strength: 2
      if:
        guessed: true
  plans:
    name:
      en: Cunning Plan
      ru: Хитрый план
    description:
      en: You gain a plan at the end of every night that you survive. With five at nightfall, you win.
      ru: В конце каждой пережитой ночи вы получаете план. Пять планов к началу ночи — это победа.
    rule: N48
    passive:
      count: self
      counter: plans
      if:
        alive: true
      when: night
  lair:
    name:
      en: Secret Lair
      ru: Тайное логово
    description:
      en: Attacks do you no damage in a night that you begin unhurt and free.
      ru: Атаки не причиняют вам урона, если вы встречаете ночь без ран и на свободе.
    rule: N49
    passive:
      - protect: self
        if:
          location: FREE
          wounded: false
          not:
            ordered: kidnap
        when: night
      - protect:
          namedIn: kidnap
          location: FREE
          wounded: false
        when: night
        rule: N50
    says:
      saves:
        en: The target is in the Secret Lair.
        ru: Цель укрыта в Тайном логове.
      fails:
        en: The Lair shelters only a Genius who begins the night unhurt and free, and kidnaps nobody.
        ru: Логово укрывает Гения, только если он встречает ночь без ран и на свободе и никого не похищает.
  kidnap:
    name:
      en: Kidnapping
      ru: Похищение
    description:
      en: Tonight the Lair shelters a player of your choice instead of you, provided that they are unhurt and free.
      ru: Этой ночью Тайное логово укрывает не вас, а выбранного игрока — если он не ранен и на свободе.
    rule: N50
    targets:
      orSelf: true
    says:
      idle:
        en: The target is wounded or confined, so tonight the Lair shelters nobody.
        ru: Цель ранена или не на свободе, поэтому этой ночью логово пустует.
  bribe-prison:
    name:
      en: 'Bribe: Prison'
      ru: 'Взятка: Тюрьма'
    description:
      en: Have a player sent to Prison for the next day and night. It ends your earlier bribe to the Hospital.
      ru: Отправьте игрока в Тюрьму на следующие день и ночь. Прежняя взятка Госпиталю перестаёт действовать.
    rule: N51
    targets:
      orSelf: true
    do:
      - unmark: everyone
        of: bribe-hospital
        stage: releases
      - imprison: target
        phases: 2
  bribe-hospital:
    name:
      en: 'Bribe: Hospital'
      ru: 'Взятка: Госпиталь'
    description:
      en: Have a player kept in Hospital, hurt or not, until your next bribe of either kind.
      ru: Уложите игрока в Госпиталь, даже здорового. Он останется там до вашей следующей взятки.
    rule: N51
    targets:
      orSelf: true
    markKeeps: in-hospital
    do:
      - unmark: everyone
        stage: releases
      - mark: target
        stage: sentences
    says:
      marks:
        en: '{actor} bribes the doctors to keep {target} in Hospital.'
        ru: '{actor} подкупает врачей, и в Госпитале останется {target}.'
  bug:
    name:
      en: Bug
      ru: Жучок
    description:
      en:
        Name a player and a role. If you are right, you are told so. If not, you learn two of their guises, or one from
        Hospital or Prison.
      ru:
        Назовите игрока и роль. Если роль угадана, вы об этом узнаете. Если нет — узнаете две личины цели, а из Госпиталя и
        Тюрьмы одну.
    rule: N52
    whileConfined: true
    targets:
      orSelf: true
    roles: 1
    do:
      if:
        guessed: true
      then:
        learnRole: target
        truly: true
      else:
        if:
          actsConfined: true
        then:
          learnGuises: target
        else:
          learnGuises: target
          number: 2
  propaganda:
    name:
      en: Propaganda
      ru: Пропаганда
    description:
      en:
        If your target leads tomorrow's vote, they go to Prison for two nights and two days instead of being executed, and
        you gain a plan. Once per target.
      ru:
        Если завтра цель наберёт больше всех голосов, вместо казни она отправится в Тюрьму на двое суток, а вы получите
        план. Один раз на каждую цель.
    rule: N53
    whileConfined: true
    oncePerTarget: true
    targets:
      orSelf: true
    do:
      mark: target
      phases: 1
      stage: information
    whileMarked:
      if:
        is: leader
      then:
        - spare: target
        - imprison: target
          phases: 4
        - count: self
          counter: plans
          if:
            alive: true
  informant:
    name:
      en: Informant
      ru: Информатор
    description:
      en:
        Name five other players, and a Law role for each. With four or more right you gain a plan. A list may share at most
        two players with each earlier one.
      ru: Назовите пятерых других игроков и для каждого — роль Закона. Четыре верные догадки принесут вам план. С каждым
        прежним списком могут совпадать не больше двух игроков.
    rule: N54
    targets: 5
    roles:
      per: TARGET
      only:
        faction: LAW
    overlap: 2
    do:
      count: self
      counter: plans
      if:
        rightGuesses: 4
  cards:
    name:
      en: Hand of Fate
      ru: Рука судьбы
    description:
      en:
        The Joker starts with one card. Anybody who holds a card at nightfall may play one that night. When the Joker dies,
        all cards vanish.
      ru:
        Джокер начинает с одной картой. Любой, у кого к началу ночи есть карта, может сделать один ход. Со смертью Джокера
        все карты исчезают.
    rule: N55
    passive:
      - count: self
        counter: cards
        when: deal
      - count: everyone
        counter: cards
        reset: true
        if:
          self:
            died: now
        stage: aftermath
  deal:
    name:
      en: Deal
      ru: Раздача
    description:
      en:
        Give a card each to as many as three players, living or dead; two from Hospital or Prison. You may add a note for
        the first of them, signed only "the Joker".
      ru:
        'Раздайте по карте игрокам, живым или мёртвым: не больше чем троим, а из Госпиталя и Тюрьмы — двоим. Первому можно
        приложить записку с подписью «Джокер».'
    rule: N56
    whileConfined: true
    targets:
      max: 3
      maxConfined: 2
      state: any
      orSelf: true
    text: OPTIONAL
    do:
      - count: target
        counter: cards
        stage: cards
      - message: first-target
    says:
      affected:
        en: A note from the Joker
        ru: Записка от Джокера
  hit:
    name:
      en: Hit
      ru: Хит
    description:
      en: Every living player who plays no card tonight gains as many cards as they held at nightfall.
      ru: Каждый живой игрок, который этой ночью не ходит картой, получает столько карт, сколько было у него к началу ночи.
    rule: N65
    do:
      doubleCards: everyone
  bust:
    name:
      en: Bust
      ru: Баст
    description:
      en:
        Everybody but the Neutrals who ends the night with three or more cards dies, and you learn their roles. Whoever
        passed them a card tonight gets one back.
      ru:
        Все, кроме Нейтралов, у кого к утру три карты или больше, погибают, а вы узнаёте их роли. Кто этой ночью передал им
        карту, получает карту обратно.
    rule: N66
    do:
      bust:
        alive: true
        cards:
          atLeast: 3
        not:
          faction: NEUTRAL
      passedBy: pass
    says:
      cause:
        en: holding three or more cards when {actor} called Bust
        ru: три карты или больше на руках, когда {actor} объявляет Баст
      idle:
        en: It catches nobody.
        ru: Перебора ни у кого нет.
      why:
        en: It comes back because they passed to a player who went bust.
        ru: Она возвращается, потому что Пас достался тому, у кого перебор.
  croupier:
    name:
      en: Croupier
      ru: Крупье
    description:
      en:
        Each morning you learn everybody's number of cards; two guises of the living with two cards and of the dead with
        one; one guise of whoever passed; and the role of whoever made any other play.
      ru:
        Каждое утро вы узнаёте, сколько у кого карт; по две личины живых с двумя картами и мёртвых с одной; личину каждого,
        кто сыграл Пас, и роль каждого, кто сделал другой ход.
    rule: N67
    passive:
      readCards: others
      passedBy: pass
      if:
        self:
          alive: true
      when: night
    says:
      why:
        en: Cards give away those who hold, pass or play them.
        ru: Карты выдают тех, кто их держит, передаёт или разыгрывает.
  all-in:
    name:
      en: All-in
      ru: Ва-банк
    description:
      en:
        By day or night, but never from Prison, name the role of every player, living or dead. If all are right, you win. If
        not, you die, and each player hears what you called them.
      ru:
        Днём или ночью, но не из Тюрьмы, назовите роли всех игроков, живых и мёртвых. Если всё верно, вы побеждаете. Если
        нет — погибаете, и каждый узнаёт, какую роль вы ему приписали.
    rule: N68
    time: ANY
    whileConfined: true
    if:
      not:
        location: PRISON
    roles:
      per: SEAT
    do:
      if:
        rightGuesses: all
      stage: all-in
      then:
        mark: self
      else:
        - kill: self
        - tellGuess: others
    says:
      cause:
        en: an All-in by {actor} with a wrong guess in it
        ru: Ва-банк, который проигрывает {actor}
      affected:
        en: The Joker went all-in and lost, having named you as {role}.
        ru: Джокер идёт ва-банк и проигрывает. По его версии, вы — {role}.
      marks:
        en: '{actor} has named every role.'
        ru: '{actor} верно называет все роли.'
  pass:
    name:
      en: Pass
      ru: Пас
    description:
      en: Give your card to another living player.
      ru: Передайте карту другому живому игроку.
    rule: N58
    whileConfined: true
    ignores: blocks
    targets: 1
    do:
      count: target
      counter: cards
      stage: cards
  bank:
    name:
      en: Bank
      ru: Банк
    description:
      en: 'Spend a card to borrow a harmless Law ability: Comparison, Autopsy, Patrol, Clues, Arrest, Guard or Legwork.'
      ru:
        'Потратьте карту на способность Закона, не наносящую урона: «Сравнение», «Аутопсия», «Патрулирование», «Улики»,
        «Арест», «Дозор» или «В свои руки».'
    rule: N59
    whileConfined: true
    ignores: blocks
  bluff:
    name:
      en: Bluff
      ru: Блеф
    description:
      en: Spend a card to appear to all of tonight's checks as a role of your choice.
      ru: Потратьте карту и выберите роль, которую этой ночью увидят у вас все проверки.
    rule: N60
    whileConfined: true
    ignores: blocks
    roles: 1
    do:
      disguise: self
      stage: bluffs
  whist:
    name:
      en: Whist
      ru: Вист
    description:
      en:
        Spend a card to have two votes secretly taken off you tomorrow. If you lead the vote all the same, you go to Prison
        for the rest of the game instead of being executed.
      ru:
        Потратьте карту, и завтра с вас тайно снимут два голоса. Если вы всё равно наберёте больше всех, то вместо казни
        отправитесь в Тюрьму до конца игры.
    rule: N61
    whileConfined: true
    ignores: blocks
    do:
      mark: self
      phases: 1
      stage: information
    whileMarked:
      - addVotes: target
        votes: -2
      - if:
          is: leader
        then:
          - spare: target
          - imprison: target
  misere:
    name:
      en: Misère
      ru: Мизер
    description:
      en:
        Spend a card to walk out of Hospital or Prison in the morning. Unless you are poisoned you never go to Hospital
        again, so your wounds no longer heal.
      ru:
        Потратьте карту, чтобы утром выйти из Госпиталя или Тюрьмы. В Госпиталь вы больше не попадёте, если вас не отравят,
        поэтому и раны заживать перестанут.
    rule: N62
    whileConfined: true
    ignores: blocks
    markKeeps: out-of-hospital
    do:
      - release: self
      - unmark: self
        of: bribe-hospital
        stage: releases
      - mark: self
        stage: releases
    says:
      marks:
        en: From now on neither wounds nor bribes put {target} in Hospital.
        ru: Отныне {target} не попадает в Госпиталь ни из-за ран, ни из-за взятки.
  widow:
    name:
      en: Widow
      ru: Прикуп
    description:
      en: Spend a card to act tonight as if you were not in Hospital or Prison.
      ru: Потратьте карту, чтобы этой ночью действовать из Госпиталя или Тюрьмы как на свободе.
    rule: N63
    whileConfined: true
    ignores: blocks
    liftsConfinement: true
  fold:
    name:
      en: Fold
      ru: Фолд
    description:
      en: Throw away all the cards that you held at nightfall. You keep any that you gain tonight.
      ru: Сбросьте все карты, которые были у вас к началу ночи. Полученные этой ночью останутся.
    rule: N64
    whileConfined: true
    ignores: blocks
    do:
      foldCards: self
  briefing:
    name:
      en: Briefing
      ru: Знакомство
    description:
      en: At the deal the Mafia learn each other's roles.
      ru: В начале игры члены Мафии узнают роли друг друга.
    rule: N5
night:
  - blocks
  - spend
  - disguises
  - bluffs
  - marks
  - traces
  - protection
  - attacks
  - poison
  - cards
  - card-costs
  - bust
  - all-in
  - deaths
  - aftermath
  - decoys
  - releases
  - healing
  - sentences
  - locations
  - information
  - croupier
day:
  - ballots
  - verdict
  - reprieves
  - execution
  - all-in
  - poison
  - deaths
  - aftermath
  - decoys
  - locations
lists:
  rule: N3
  min: 5
  max: 24
  needs:
    - faction: MAFIA
    - faction: LAW
  knownTo:
    role: joker
defaultLists:
  '7':
    - draw: 2
      from:
        - boss
        - killer
        - agent
    - draw: 5
      from:
        officer: 1
        criminalist: 2
        detective: 2
        policeman: 1
        vigilante: 4
  '8':
    - draw: 2
      from:
        - boss
        - killer
        - agent
    - draw: 1
      from:
        - genius
    - draw: 5
      from:
        officer: 1
        criminalist: 2
        detective: 1
        policeman: 1
        vigilante: 3
  '9':
    - draw: 2
      from:
        - boss
        - killer
        - agent
    - draw: 7
      from:
        officer: 3
        criminalist: 2
        detective: 2
        policeman: 3
        vigilante: 1
  '10':
    - draw: 2
      from:
        - boss
        - killer
        - agent
    - draw: 8
      from:
        officer: 3
        criminalist: 1
        detective: 1
        policeman: 3
        vigilante: 1
  '11':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 1
      from:
        - genius
    - draw: 7
      from:
        officer: 1
        criminalist: 2
        detective: 1
        policeman: 1
        vigilante: 5
  '12':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 9
      from:
        officer: 2
        criminalist: 2
        detective: 2
        policeman: 1
        vigilante: 4
  '13':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 10
      from:
        officer: 2
        criminalist: 3
        detective: 3
        policeman: 2
        vigilante: 4
  '14':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 11
      from:
        officer: 2
        criminalist: 4
        detective: 3
        policeman: 2
        vigilante: 4
  '15':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 12
      from:
        officer: 3
        criminalist: 3
        detective: 3
        policeman: 3
        vigilante: 3
  '16':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 13
      from:
        officer: 4
        criminalist: 3
        detective: 3
        policeman: 4
        vigilante: 3
  '17':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 14
      from:
        officer: 5
        criminalist: 3
        detective: 3
        policeman: 5
        vigilante: 3
  '18':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 1
      from:
        - maniac
    - draw: 14
      from:
        officer: 5
        criminalist: 3
        detective: 3
        policeman: 5
        vigilante: 3
  '19':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 1
      from:
        - joker
    - draw: 15
      from:
        officer: 6
        criminalist: 2
        detective: 2
        policeman: 6
        vigilante: 3
  '20':
    - draw: 3
      from:
        - boss
        - killer
        - agent
    - draw: 1
      from:
        - joker
    - draw: 16
      from:
        officer: 6
        criminalist: 2
        detective: 2
        policeman: 6
        vigilante: 3
