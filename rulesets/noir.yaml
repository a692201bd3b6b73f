# Noir. docs/noir.md has the rules, which the ids N1 to N72 cite.

name: Noir
description: >-
  The Mafia, the Law and three loners, and nobody is a bystander. Checks show guises rather than roles, the wounded go
  to Hospital, suspects go to Prison, and the Joker deals cards.

settings: { revealRolesOnDeath: false, health: 2, hospitalNights: 2, prisonersVote: false }
personas: true
tellBlocked: true
victoryRule: N72

teams:
  mafia:
    name: Mafia
    description: Wins with the Mafia, once no Neutral is alive and they are at least half of the living.
    faction: MAFIA
    wins: at-half
  law:
    name: Law
    description: Wins with the Law, once the Mafia and the Neutrals are all dead.
    faction: LAW
    wins: at-peace
  neutrals:
    name: Neutrals
    wins: as-last
    eachAlone: true

circles:
  gang:
    name: Mafia
    chat: MAFIA

roles:
  boss:
    name: Boss
    description: "Runs the city's underworld: silences the Law, borrows its methods and makes anonymous calls."
    team: mafia
    circle: gang
    guises: [boss, criminalist, officer]
    abilities:
      - { slot: 1, use: interrogate }
      - call
      - { slot: 2, via: brain-trust, use: [investigate, compare, autopsy, patrol, clues] }
      - { slot: 2, use: sawn-off }
      - { use: pistol, if: { nobody: { role: killer, alive: true } } }

  killer:
    name: Killer
    description: >-
      The Mafia's hired gun. Picks one of three weapons each night, and finishes off those in Hospital or Prison.
    team: mafia
    circle: gang
    guises: [killer, officer, vigilante]
    abilities:
      - { slot: 1, use: [pistol, rifle, tommy-gun] }
      - { slot: 2, use: finish-off }

  agent:
    name: Agent
    description: >-
      The Boss's fixer. Wears other people's faces, frames the innocent and has friends in the police.
    team: mafia
    circle: gang
    guises: [agent, criminalist, policeman]
    abilities:
      - { slot: 1, use: disguise }
      - { slot: 2, use: sabotage }
      - { slot: 2, via: police-ties, use: [threat, arrest, guard] }
      - { slot: 2, use: frame }
      - { use: pistol, if: { nobody: { role: [killer, boss], alive: true } } }

  officer:
    name: Officer
    description: Carries a service revolver, and can frighten a criminal into lying low.
    team: law
    repeats: true
    guises: [boss, killer, officer]
    abilities: { slot: 1, use: [threat, revolver] }

  criminalist:
    name: Criminalist
    description: 'Works from the evidence: compares the living and examines the dead.'
    team: law
    repeats: true
    guises: [agent, boss, criminalist]
    abilities: { slot: 1, use: [compare, autopsy] }

  detective:
    name: Detective
    description: A private eye who draws up lists of suspects. Not every name on them is guilty.
    team: law
    repeats: true
    guises: [detective, genius, joker]
    abilities: { slot: 1, use: [patrol, clues] }

  policeman:
    name: Policeman
    description: Locks suspects up and stands guard over those in danger, but never the same player twice.
    team: law
    repeats: true
    guises: [agent, genius, policeman]
    abilities: { slot: 1, use: [arrest, guard] }

  vigilante:
    name: Vigilante
    description: Hunts criminals without a badge, and may shoot an honest citizen who looks like one.
    team: law
    repeats: true
    guises: [killer, maniac, vigilante]
    abilities: { slot: 1, use: [punish, investigate] }

  maniac:
    name: Maniac
    description: >-
      Passes for one of the Law and kills without a trace. Wins alone, by being alive when at most four players are
      left.
    team: neutrals
    minSeats: 7
    guises: [joker, maniac, vigilante]
    abilities:
      - double-life
      - { slot: 1, via: double-life, use: [threat, revolver], if: { secondRole: officer } }
      - { slot: 1, via: double-life, use: [compare, autopsy], if: { secondRole: criminalist } }
      - { slot: 1, via: double-life, use: [patrol, clues], if: { secondRole: detective } }
      - { slot: 1, via: double-life, use: [arrest, guard], if: { secondRole: policeman } }
      - { slot: 2, use: masquerade }
      - { slot: 3, use: stalk }
      - { slot: 4, use: [assault, bloodbath] }
    wins:
      how: alone
      if: { alive: true, seats: { that: { alive: true }, atMost: 4 } }
      says: Too few are left to stop the Maniac.

  genius:
    name: Evil Genius
    description: >-
      Plots from a secret lair, and gains a plan every night. Wins alone, by being alive with five plans when night
      falls.
    team: neutrals
    guises: [detective, genius, policeman]
    abilities:
      - { slot: 1, use: [kidnap, bribe-prison, bribe-hospital, bug] }
      - { slot: 2, use: [propaganda, informant] }
      - plans
      - lair
    wins:
      how: alone
      if: { alive: true, counter: { name: plans, atLeast: 5 }, phase: DAY }
      says: Night falls, and the Genius has five plans.

  joker:
    name: Joker
    description: >-
      Knows which roles are in play, deals cards and watches how they are played. Wins alone, by going all-in and
      naming every player's role.
    team: neutrals
    guises: [detective, joker, maniac]
    abilities:
      - { slot: 1, use: deal }
      - { slot: 2, use: [hit, bust] }
      - { slot: 3, use: all-in }
      - cards
      - croupier
    wins:
      how: alone
      if: { marked: all-in }
      says: The All-in was right.

# N57: what anybody who holds a card may play.
everyone:
  - slot: card
    use: [pass, bluff, whist, misere, widow, fold]
    if: { cards: { atLeast: 1 } }
  - slot: card
    via: bank
    use: [compare, autopsy, patrol, clues, arrest, guard, investigate]
    if: { cards: { atLeast: 1 } }

# Damage that is "no attack" has `strength: 2`, which gets past a guard and the Lair.
abilities:
  interrogate:
    name: Interrogation
    description: >-
      Name a player and a Law role. If you are right, that player's role abilities fail tonight, and they are told so.
      A card that they play still works.
    rule: N20
    targets: { orSelf: true }
    roles: { only: { faction: LAW } }
    do: { block: target, if: { guessed: true } }

  call:
    name: Phone Call
    description: >-
      Once a phase, by day or night, send a player a message. It arrives at once, signed only "the Boss".
    rule: N21
    time: ANY
    instant: true
    whileConfined: true
    targets: { orSelf: true }
    text: REQUIRED
    do: { message: target }
    says:
      affected: A call from the Boss

  brain-trust:
    name: Brain Trust
    description: 'Borrow one ability for the night: Legwork, Comparison, Autopsy, Patrol or Clues.'
    rule: N22
    whileConfined: true

  sawn-off:
    name: Sawn-off Under the Table
    description: Lie in wait. Everybody of the Law who targets you tonight is attacked for 1 damage.
    rule: N23
    do:
      - trace: { faction: LAW, visited: self }
      - attack: { faction: LAW, visited: self }
    says:
      cause: targeting {actor}, who was waiting with the Sawn-off Under the Table
      idle: Nobody of the Law comes.

  pistol:
    name: Pistol
    description: >-
      Attack a player for 1 damage. You may also guess their role: if you are right, no protection helps and you leave
      no trace. With no Killer alive the pistol goes to the Boss, and then to the Agent.
    rule: N24
    whileConfined: true
    targets: { orSelf: true }
    roles: { optional: true }
    traceless: if-guessed
    do:
      if: { guessed: true }
      then: { attack: target, strength: 2 }
      else: { attack: target }

  rifle:
    name: Sniper Rifle
    description: Name a player and a role. If you are right, you attack them for 2 damage.
    rule: N25
    targets: { orSelf: true }
    roles: 1
    do: { attack: target, damage: 2, if: { guessed: true } }

  tommy-gun:
    name: Tommy Gun
    description: Attack a player for 2 damage. In the morning everybody learns that you fired.
    rule: N26
    targets: { orSelf: true }
    do:
      - { attack: target, damage: 2 }
      - expose: self

  finish-off:
    name: Finishing Off
    description: >-
      Once in three nights, attack a player in Hospital or Prison for 1 damage. It does not hurt a Neutral.
    rule: N27
    cooldown: 3
    targets: { orSelf: true, only: { location: [HOSPITAL, PRISON] } }
    do: { attack: target, harmlessTo: { faction: NEUTRAL } }

  disguise:
    name: Disguise
    description: >-
      Once in three nights, appear to all of tonight's checks as a role of your choice. You may also list which of
      your abilities leave no trace tonight.
    rule: N28
    whileConfined: true
    cooldown: 3
    roles: 1
    untracked: true
    do: { disguise: self, stage: disguises }

  sabotage:
    name: Sabotage
    description: From Night 4, name a player and a role. If you are right, you attack them for 1 damage.
    rule: N29
    fromNight: 4
    targets: { orSelf: true }
    roles: 1
    do: { attack: target, if: { guessed: true } }

  police-ties:
    name: Police Ties
    description: 'Borrow one ability for the night: Threat, Arrest or Guard.'
    rule: N30

  frame:
    name: Frame-up
    description: >-
      Tonight another player appears to every check as the Agent, and cannot be sent to Prison. Once per target. It
      leaves no trace.
    rule: N31
    whileConfined: true
    oncePerTarget: true
    traceless: true
    targets: 1
    do:
      - { disguise: target, as: agent }
      - shelter: target

  threat:
    name: Threat
    description: >-
      Threaten a player. One of the Mafia or a Neutral is told, and takes 1 damage if next night they use a role
      ability that would not work from Hospital or Prison. The Law notice nothing. Once per target.
    rule: N32
    oncePerTarget: true
    targets: { orSelf: true }
    do:
      if: { not: { faction: LAW } }
      once: true
      stage: information
      then:
        - { mark: target, phases: 2 }
        - { tell: target, that: threatened }
    whileMarked: { attack: target, strength: 2, if: { exerts: true }, when: night }
    says:
      cause: acting in spite of last night's Threat from {actor}
      idle: The target is of the Law, and notices nothing.
      affected: >-
        You have been threatened. Next night, using a role ability that would not work from Hospital or Prison
        will cost you 1 health.

  revolver:
    name: Revolver
    description: >-
      Attack a player for 1 damage. From Hospital or Prison you can shoot only at those who are in one of them too.
    rule: N33
    whileConfined: true
    targets:
      orSelf: true
      only: { any: [{ actsConfined: false }, { location: [HOSPITAL, PRISON] }] }
    do: { attack: target }

  compare:
    name: Comparison
    description: >-
      Pick two other players. The answer is "not equal" if one appears to be Mafia and the other Law, and "equal" in
      every other case.
    rule: N34
    targets: 2
    do: { compare: target }
    says:
      no: '{targets} are not equal. One appears to be Mafia, and the other Law'

  autopsy:
    name: Autopsy
    description: Learn a dead player's role. From Hospital or Prison you learn only the faction.
    rule: N35
    whileConfined: true
    targets: { state: dead }
    do:
      if: { actsConfined: true }
      then: { learnFaction: target }
      else: { learnRole: target }

  patrol:
    name: Patrol
    description: >-
      Get a list of four other players. If any of the others appears to be Mafia, at least one such is on it; the rest
      are picked at random.
    rule: N36
    do: { learnLineup: self, size: 4, wanted: { faction: MAFIA } }

  clues:
    name: Clues
    description: >-
      Pick a player. If they die tonight, or are dead already, you get three suspects, drawn from those who left
      traces on them and from bystanders. From Hospital or Prison you can pick only the living.
    rule: N37
    whileConfined: true
    targets:
      state: any
      orSelf: true
      only: { any: [{ alive: true }, { actsConfined: false }] }
    do: { learnSuspects: target, size: 3 }
    says:
      idle: The target lives through the night, so there are no clues.

  arrest:
    name: Arrest
    description: Send a player to Prison for the next day and night. Once per target.
    rule: N39
    oncePerTarget: true
    targets: { orSelf: true }
    do: { imprison: target, phases: 2 }

  guard:
    name: Guard
    description: >-
      Attacks do a player no damage tonight. Once per target. From Hospital or Prison you cannot guard yourself.
    rule: N40
    whileConfined: true
    oncePerTarget: true
    targets: { orSelf: true, only: { not: { is: self, actsConfined: true } } }
    do: { protect: target }

  punish:
    name: Punishment
    description: >-
      From Night 2, name a player and a role. You attack them for 2 damage if you are right, and also if they are of
      the Law and their role is a guise of the one that you named.
    rule: N41
    fromNight: 2
    targets: { orSelf: true }
    roles: 1
    do:
      attack: target
      damage: 2
      if: { any: [{ guessed: true }, { faction: LAW, resemblesGuess: true }] }
    says:
      why: The target is of the Law, and their role is a guise of the one named.

  investigate:
    name: Legwork
    description: >-
      Learn two guises: both of one player, or one each of two. From Hospital or Prison you learn only one.
    rule: N42
    whileConfined: true
    targets: { max: 2, maxConfined: 1, repeats: true, orSelf: true }
    do: { learnGuises: target }

  double-life:
    name: Double Life
    description: >-
      In Night 1, choose the Officer, the Criminalist, the Detective or the Policeman, and use that role's abilities
      from then on. If you do not choose, one is drawn for you.
    rule: N43
    instant: true
    whileConfined: true
    uses: 1
    untilNight: 1
    roles: { only: { role: [officer, criminalist, detective, policeman] } }
    do: { takeSecondRole: self }
    passive: { takeSecondRole: self, when: night }

  masquerade:
    name: Masquerade
    description: Once in three nights, appear to all of tonight's checks as a role of your choice.
    rule: N44
    whileConfined: true
    cooldown: 3
    roles: 1
    do: { disguise: self, stage: disguises }

  stalk:
    name: Stalking
    description: Learn two of a player's guises.
    rule: N45
    targets: { orSelf: true }
    do: { learnGuises: target, number: 2 }

  assault:
    name: Assault
    description: >-
      From Night 2, attack a player for 1 damage, or for 2 if nobody died in the last two nights. It leaves no trace.
      Not in the same night as the Revolver.
    rule: N46
    whileConfined: true
    fromNight: 2
    if: { not: { ordered: revolver } }
    traceless: true
    targets: { orSelf: true }
    do:
      if: { quietNights: 2 }
      then: { attack: target, damage: 2 }
      else: { attack: target }

  bloodbath:
    name: Bloodbath
    description: >-
      Name a player and a role. If you are right, they take 2 damage that no protection stops. It leaves no trace.
    rule: N47
    whileConfined: true
    traceless: true
    targets: { orSelf: true }
    roles: 1
    do: { attack: target, damage: 2, strength: 2, if: { guessed: true } }

  plans:
    name: Cunning Plan
    description: You gain a plan at the end of every night that you survive. With five at nightfall, you win.
    rule: N48
    passive: { count: self, counter: plans, if: { alive: true }, when: night }

  lair:
    name: Secret Lair
    description: Attacks do you no damage in a night that you begin unhurt and free.
    rule: N49
    passive:
      - protect: self
        if: { location: FREE, wounded: false, not: { ordered: kidnap } }
        when: night
      - protect: { namedIn: kidnap, location: FREE, wounded: false }
        when: night
        rule: N50
    says:
      saves: The target is in the Secret Lair.
      fails: The Lair shelters only a Genius who begins the night unhurt and free, and kidnaps nobody.

  kidnap:
    name: Kidnapping
    description: >-
      Tonight the Lair shelters a player of your choice instead of you, provided that they are unhurt and free.
    rule: N50
    targets: { orSelf: true }
    says:
      idle: The target is wounded or confined, so tonight the Lair shelters nobody.

  bribe-prison:
    name: 'Bribe: Prison'
    description: >-
      Have a player sent to Prison for the next day and night. It ends your earlier bribe to the Hospital.
    rule: N51
    targets: { orSelf: true }
    do:
      - { unmark: everyone, of: bribe-hospital, stage: releases }
      - { imprison: target, phases: 2 }

  bribe-hospital:
    name: 'Bribe: Hospital'
    description: Have a player kept in Hospital, hurt or not, until your next bribe of either kind.
    rule: N51
    targets: { orSelf: true }
    markKeeps: in-hospital
    do:
      - { unmark: everyone, stage: releases }
      - { mark: target, stage: sentences }
    says:
      marks: '{actor} bribes the doctors to keep {target} in Hospital.'

  bug:
    name: Bug
    description: >-
      Name a player and a role. If you are right, you are told so. If not, you learn two of their guises, or one from
      Hospital or Prison.
    rule: N52
    whileConfined: true
    targets: { orSelf: true }
    roles: 1
    do:
      if: { guessed: true }
      then: { learnRole: target, truly: true }
      else:
        if: { actsConfined: true }
        then: { learnGuises: target }
        else: { learnGuises: target, number: 2 }

  propaganda:
    name: Propaganda
    description: >-
      If your target leads tomorrow's vote, they go to Prison for two nights and two days instead of being executed,
      and you gain a plan. Once per target.
    rule: N53
    whileConfined: true
    oncePerTarget: true
    targets: { orSelf: true }
    do: { mark: target, phases: 1, stage: information }
    whileMarked:
      if: { is: leader }
      then:
        - spare: target
        - { imprison: target, phases: 4 }
        - { count: self, counter: plans, if: { alive: true } }

  informant:
    name: Informant
    description: >-
      Name five other players, and a Law role for each. With four or more right you gain a plan. A list may share at
      most two players with each earlier one.
    rule: N54
    targets: 5
    roles: { per: TARGET, only: { faction: LAW } }
    overlap: 2
    do: { count: self, counter: plans, if: { rightGuesses: 4 } }

  cards:
    name: Hand of Fate
    description: >-
      The Joker starts with one card. Anybody who holds a card at nightfall may play one that night. When the Joker
      dies, all cards vanish.
    rule: N55
    passive:
      - { count: self, counter: cards, when: deal }
      - { count: everyone, counter: cards, reset: true, if: { self: { died: now } }, stage: aftermath }

  deal:
    name: Deal
    description: >-
      Give a card each to as many as three players, living or dead; two from Hospital or Prison. You may add a note
      for the first of them, signed only "the Joker".
    rule: N56
    whileConfined: true
    targets: { max: 3, maxConfined: 2, state: any, orSelf: true }
    text: OPTIONAL
    do:
      - { count: target, counter: cards, stage: cards }
      - message: first-target
    says:
      affected: A note from the Joker

  hit:
    name: Hit
    description: Every living player who plays no card tonight gains as many cards as they held at nightfall.
    rule: N65
    do: { doubleCards: everyone }

  bust:
    name: Bust
    description: >-
      Everybody but the Neutrals who ends the night with three or more cards dies, and you learn their roles. Whoever
      passed them a card tonight gets one back.
    rule: N66
    do:
      bust: { alive: true, cards: { atLeast: 3 }, not: { faction: NEUTRAL } }
      passedBy: pass
    says:
      cause: holding three or more cards when {actor} called Bust
      idle: It catches nobody.
      why: It comes back because they passed to a player who went bust.

  croupier:
    name: Croupier
    description: >-
      Each morning you learn everybody's number of cards; two guises of the living with two cards and of the dead with
      one; one guise of whoever passed; and the role of whoever made any other play.
    rule: N67
    passive: { readCards: others, passedBy: pass, if: { self: { alive: true } }, when: night }
    says:
      why: Cards give away those who hold, pass or play them.

  all-in:
    name: All-in
    description: >-
      By day or night, but never from Prison, name the role of every player, living or dead. If all are right, you
      win. If not, you die, and each player hears what you called them.
    rule: N68
    time: ANY
    whileConfined: true
    if: { not: { location: PRISON } }
    roles: { per: SEAT }
    do:
      if: { rightGuesses: all }
      stage: all-in
      then: { mark: self }
      else:
        - kill: self
        - tellGuess: others
    says:
      cause: an All-in by {actor} with a wrong guess in it
      affected: The Joker went all-in and lost, having named you as {role}.
      marks: '{actor} has named every role.'

  pass:
    name: Pass
    description: Give your card to another living player.
    rule: N58
    whileConfined: true
    ignores: blocks
    targets: 1
    do: { count: target, counter: cards, stage: cards }

  bank:
    name: Bank
    description: >-
      Spend a card to borrow a harmless Law ability: Comparison, Autopsy, Patrol, Clues, Arrest, Guard or Legwork.
    rule: N59
    whileConfined: true
    ignores: blocks

  bluff:
    name: Bluff
    description: Spend a card to appear to all of tonight's checks as a role of your choice.
    rule: N60
    whileConfined: true
    ignores: blocks
    roles: 1
    do: { disguise: self, stage: bluffs }

  whist:
    name: Whist
    description: >-
      Spend a card to have two votes secretly taken off you tomorrow. If you lead the vote all the same, you go to
      Prison for the rest of the game instead of being executed.
    rule: N61
    whileConfined: true
    ignores: blocks
    do: { mark: self, phases: 1, stage: information }
    whileMarked:
      - { addVotes: target, votes: -2 }
      - if: { is: leader }
        then:
          - spare: target
          - imprison: target

  misere:
    name: Misère
    description: >-
      Spend a card to walk out of Hospital or Prison in the morning. Unless you are poisoned you never go to Hospital
      again, so your wounds no longer heal.
    rule: N62
    whileConfined: true
    ignores: blocks
    markKeeps: out-of-hospital
    do:
      - release: self
      - { unmark: self, of: bribe-hospital, stage: releases }
      - { mark: self, stage: releases }
    says:
      marks: From now on neither wounds nor bribes put {target} in Hospital.

  widow:
    name: Widow
    description: Spend a card to act tonight as if you were not in Hospital or Prison.
    rule: N63
    whileConfined: true
    ignores: blocks
    liftsConfinement: true

  fold:
    name: Fold
    description: Throw away all the cards that you held at nightfall. You keep any that you gain tonight.
    rule: N64
    whileConfined: true
    ignores: blocks
    do: { foldCards: self }

  briefing:
    name: Briefing
    description: At the deal the Mafia learn each other's roles.
    rule: N5

# N70. Uses are spent after the blocks, so a blocked order costs nothing.
night:
  [
    blocks,
    spend,
    disguises,
    bluffs,
    marks,
    traces,
    protection,
    attacks,
    poison,
    cards,
    card-costs,
    bust,
    all-in,
    deaths,
    aftermath,
    decoys,
    releases,
    healing,
    sentences,
    locations,
    information,
    croupier,
  ]
# N71.
day: [ballots, verdict, reprieves, execution, all-in, poison, deaths, aftermath, decoys, locations]

lists:
  rule: N3
  min: 5
  max: 24
  needs: [{ faction: MAFIA }, { faction: LAW }]
  knownTo: { role: joker }

defaultLists:
  7:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 5, from: { officer: 1, criminalist: 3, detective: 2, policeman: 2, vigilante: 4 } }
  8:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 6, from: { officer: 2, criminalist: 2, detective: 1, policeman: 3, vigilante: 2 } }
  9:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 1, from: [maniac, genius, joker] }
    - { draw: 6, from: { officer: 3, criminalist: 1, detective: 2, policeman: 3, vigilante: 3 } }
  10:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 1, genius: 1, joker: 2 } }
    - { draw: 7, from: { officer: 2, criminalist: 1, detective: 1, policeman: 5, vigilante: 2 } }
  11:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 1, genius: 2, joker: 1 } }
    - { draw: 8, from: { officer: 7, criminalist: 1, detective: 1, policeman: 1, vigilante: 2 } }
  12:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: [maniac, genius, joker] }
    - { draw: 8, from: { officer: 1, criminalist: 5, detective: 1, policeman: 1, vigilante: 5 } }
  13:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: [maniac, genius, joker] }
    - { draw: 9, from: { officer: 3, criminalist: 3, detective: 2, policeman: 1, vigilante: 4 } }
  14:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 1, genius: 1, joker: 2 } }
    - { draw: 10, from: { officer: 4, criminalist: 1, detective: 1, policeman: 3, vigilante: 6 } }
  15:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 3, genius: 1, joker: 3 } }
    - { draw: 11, from: { officer: 4, criminalist: 1, detective: 1, policeman: 4, vigilante: 5 } }
  16:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 3, genius: 1, joker: 3 } }
    - { draw: 12, from: { officer: 8, criminalist: 1, detective: 1, policeman: 1, vigilante: 6 } }
  17:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 1, genius: 1, joker: 2 } }
    - { draw: 13, from: { officer: 5, criminalist: 1, detective: 1, policeman: 5, vigilante: 3 } }
  18:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 2, genius: 1, joker: 1 } }
    - { draw: 14, from: { officer: 9, criminalist: 2, detective: 2, policeman: 2, vigilante: 3 } }
  19:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 1, genius: 1, joker: 2 } }
    - { draw: 15, from: { officer: 7, criminalist: 2, detective: 1, policeman: 5, vigilante: 3 } }
  20:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: { maniac: 2, genius: 1, joker: 1 } }
    - { draw: 16, from: { officer: 11, criminalist: 1, detective: 2, policeman: 1, vigilante: 3 } }

setups:
  crossfire:
    name: Crossfire
    description: The Mafia against the Law, with guns on both sides and nobody in between.
    roles: [boss, killer, officer, vigilante]
    sizes:
      7: { roles: [officer, detective, policeman] }
      8: { roles: [agent, officer, criminalist, vigilante], settings: { revealRolesOnDeath: true } }
      9: { roles: { criminalist: 1, detective: 1, policeman: 3 }, settings: { health: 1 } }
      10: { roles: { agent: 1, criminalist: 1, detective: 1, vigilante: 3 } }
      11: { roles: { agent: 1, criminalist: 3, policeman: 1, vigilante: 2 } }
      12: { roles: { agent: 1, officer: 1, criminalist: 2, detective: 2, policeman: 1, vigilante: 1 } }
      13: { roles: { agent: 1, officer: 2, criminalist: 3, detective: 2, policeman: 1 } }
      14: { roles: { agent: 1, officer: 3, criminalist: 2, detective: 1, policeman: 2, vigilante: 1 } }
      15: { roles: { agent: 1, officer: 3, criminalist: 3, policeman: 4 } }
      16: { roles: { agent: 1, officer: 2, criminalist: 3, policeman: 6 } }

  inside-job:
    name: Inside Job
    description: The Agent forges the evidence that the detectives live by.
    roles: [boss, agent, criminalist, detective, policeman]
    sizes:
      7: { roles: [detective, vigilante] }
      8: { roles: [officer, policeman, vigilante] }
      9: { roles: { officer: 3, criminalist: 1 } }
      10: { roles: { officer: 1, policeman: 4 } }
      11: { roles: { killer: 1, officer: 1, criminalist: 2, vigilante: 2 } }
      13: { roles: { killer: 1, officer: 2, criminalist: 1, policeman: 2, vigilante: 2 } }
      15: { roles: { killer: 1, officer: 6, detective: 3 } }

  master-plan:
    name: The Master Plan
    description: While the city fights, the Evil Genius counts the nights.
    roles: [boss, officer, detective, policeman, vigilante, genius]
    sizes:
      7: { roles: [killer] }
      8: { roles: [agent, criminalist] }
      9: { roles: { agent: 1, officer: 2 } }
      10: { roles: { agent: 1, officer: 3 } }
      12: { roles: { killer: 1, agent: 1, officer: 1, vigilante: 3 } }
      13: { roles: { killer: 1, agent: 1, officer: 2, vigilante: 3 }, settings: { hospitalNights: 1 } }
      14: { roles: { killer: 1, agent: 1, officer: 3, vigilante: 3 } }
      16: { roles: { killer: 1, agent: 1, officer: 2, vigilante: 6 }, settings: { health: 1 } }

  wild-card:
    name: Wild Card
    description: Every card that you play tells the Joker a little more about you.
    roles:
      { boss: 1, killer: 1, agent: 1, officer: 1, criminalist: 1, detective: 1, policeman: 1, vigilante: 3, joker: 1 }
    sizes:
      11: { settings: { quietFirstNight: true, revealRolesOnDeath: true, health: 1, majority: true } }
      12: { roles: [officer], settings: { majority: true } }
      14: { roles: { vigilante: 3 }, settings: { health: 1 } }
      16: { roles: { officer: 2, criminalist: 1, policeman: 1, vigilante: 1 }, settings: { quietFirstNight: true } }

  double-life:
    name: A Double Life
    description: One of those who help the Law by day is waiting for the table to thin.
    roles: { boss: 1, killer: 1, agent: 1, officer: 2, vigilante: 9, maniac: 1 }
    settings: { quietFirstNight: true }

  clean-hands:
    name: Clean Hands
    description: The Law's roles wear each other's guises and no others, so the Maniac has only its mask to hide behind.
    roles: { boss: 1, killer: 1, agent: 1, officer: 3, criminalist: 1, vigilante: 4, maniac: 1 }
    settings:
      health: 3
      guises: &of-the-law
        officer: &law [officer, criminalist, detective, policeman, vigilante]
        criminalist: *law
        detective: *law
        policeman: *law
        vigilante: *law

  full-cast:
    name: The Full Cast
    description: All eleven roles, once each. The Law's roles wear each other's guises and no others.
    roles: [boss, killer, agent, officer, criminalist, detective, policeman, vigilante, maniac, genius, joker]
    settings: { revealRolesOnDeath: true, health: 3, hospitalNights: 1, majority: true, guises: *of-the-law }
