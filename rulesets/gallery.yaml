# The Gallery: the genre's best-known roles, written to be read and copied. docs/gallery.md has the rules, which the
# ids G1 to G25 cite, and docs/definitions.md has every word of the format. To take one role as it is, write `from: gallery`.

name: Gallery
description: >-
  Forty-four of the genre's best-known roles, for any list: the Town, the Mafia, the Cult and the loners. One attack is
  fatal, and everybody gives one order a night.

victoryRule: G25

teams:
  town:
    name: Town
    description: Wins with the Town, once no hostile side has a living player.
    faction: TOWN
    wins: at-peace

  mafia:
    name: Mafia
    description: Wins with the Mafia, once no other hostile side lives and they are at least half of the living.
    faction: MAFIA
    wins: at-half

  cult:
    name: Cult
    description: Wins with the Cult, once no other hostile side lives and they are at least half of the living.
    wins: at-half

  killers:
    name: Lone killers
    description: Wins alone, once no other hostile side lives and at most one other player is left.
    wins: at-half
    eachAlone: true

  # They threaten nobody, and each has a `wins` of its own.
  loners:
    name: Loners

circles:
  gang:
    name: Mafia
    chat: MAFIA
    abilities: kill

  cult:
    name: Cult
    chat: TEAM

  lodge:
    name: Masons
    chat: TEAM

roles:
  # The Town. The tag `steadfast` keeps a role from being recruited.
  villager:
    name: Villager
    description: Has a voice and a vote, and nothing else.
    team: town
    repeats: true

  cop:
    name: Cop
    description: Each night, learns whether a player appears to be Mafia.
    team: town
    repeats: true
    abilities: check

  seer:
    name: Seer
    description: Each night, learns the role that a player appears to have.
    team: town
    repeats: true
    abilities: divine

  coroner:
    name: Coroner
    description: Each night, learns the true role of one of the dead.
    team: town
    repeats: true
    abilities: examine

  tracker:
    name: Tracker
    description: Follows a player, and sees whom they visit.
    team: town
    repeats: true
    abilities: track

  watcher:
    name: Watcher
    description: Watches a player's door, and sees who visits.
    team: town
    repeats: true
    abilities: watch

  listener:
    name: Listener
    description: Hears whether anybody came or went at a player's door.
    team: town
    repeats: true
    abilities: sense

  medic:
    name: Medic
    description: Each night, keeps another player safe from ordinary attacks.
    team: town
    repeats: true
    abilities: heal

  bodyguard:
    name: Bodyguard
    description: Takes the attacks that were meant for another player.
    team: town
    abilities: guard

  jailer:
    name: Jailer
    description: Locks a player up for the night, where they are safe and can do nothing.
    team: town
    repeats: true
    abilities: jail

  escort:
    name: Escort
    description: Keeps a player from acting for a night.
    team: town
    repeats: true
    abilities: distract

  driver:
    name: Driver
    description: Swaps two players for a night, so that what is aimed at one reaches the other.
    team: town
    abilities: swap

  commuter:
    name: Commuter
    description: Can spend two nights out of town, where no order reaches.
    team: town
    repeats: true
    abilities: commute

  gunslinger:
    name: Gunslinger
    description: Has two bullets, and may fire from the second night on.
    team: town
    repeats: true
    abilities: shoot

  veteran:
    name: Veteran
    description: Can sit up on alert for two nights, and shoots whoever comes.
    team: town
    repeats: true
    abilities: alert

  bulletproof:
    name: Bulletproof
    description: Survives the first night on which ordinary attacks would have been fatal, and is not told.
    team: town
    repeats: true
    abilities: armour

  bomb:
    name: Bomb
    description: Takes each of its killers with it.
    team: town
    repeats: true
    abilities: blast

  hunter:
    name: Hunter
    description: Keeps a player in the sights, and fires on dying.
    team: town
    repeats: true
    abilities: aim

  cupid:
    name: Cupid
    description: On the first night makes two players lovers, who know each other and die together.
    team: town
    abilities: match

  deputy:
    name: Deputy
    description: Becomes a Cop when a Cop dies.
    team: town
    repeats: true
    abilities: promotion

  mason:
    name: Mason
    description: Knows the other Masons, has a chat with them, and cannot be recruited.
    team: town
    circle: lodge
    repeats: true
    tags: steadfast

  miller:
    name: Miller
    description: Is told that it is a Villager, and looks like a Goon to the Cop and the Seer.
    team: town
    repeats: true
    believes: villager
    appearsAs: goon

  innocent:
    name: Innocent
    description: Is known to everybody from the start, and cannot be recruited.
    team: town
    tags: steadfast
    abilities: innocence

  mayor:
    name: Mayor
    description: May come out by day, and has two votes from then on. Cannot be recruited.
    team: town
    tags: steadfast
    abilities: reveal

  governor:
    name: Governor
    description: Can stop one execution.
    team: town
    repeats: true
    abilities: pardon

  # The Mafia. Their circle gives each of them `kill`.
  goon:
    name: Goon
    description: Knows the rest of the Mafia, and can carry out their kill.
    team: mafia
    circle: gang
    repeats: true

  godfather:
    name: Godfather
    description: Has the last word on the Mafia's kill, and looks like a Villager to the Cop and the Seer.
    team: mafia
    circle: gang
    appearsAs: villager

  strongman:
    name: Strongman
    description: Kills through any protection.
    team: mafia
    circle: gang
    repeats: true
    strength: 2

  ninja:
    name: Ninja
    description: Is never seen or heard on a visit.
    team: mafia
    circle: gang
    repeats: true
    unseen: true

  blocker:
    name: Blocker
    description: Instead of killing, can keep a player from acting.
    team: mafia
    circle: gang
    repeats: true
    abilities: block

  framer:
    name: Framer
    description: Instead of killing, can make a player look like a Goon for a night.
    team: mafia
    circle: gang
    repeats: true
    abilities: frame

  janitor:
    name: Janitor
    description: Instead of killing, can twice hide the role of a night's victim, and alone learns it.
    team: mafia
    circle: gang
    repeats: true
    abilities: clean

  silencer:
    name: Silencer
    description: Instead of killing, can take away a player's voice and vote for a day.
    team: mafia
    circle: gang
    repeats: true
    abilities: silence

  consigliere:
    name: Consigliere
    description: Instead of killing, can learn a player's true role.
    team: mafia
    circle: gang
    repeats: true
    abilities: research

  traitor:
    name: Traitor
    description: >-
      Knows the Mafia, who do not know the Traitor. Looks like a Villager, and becomes a Goon when the rest are dead.
    team: mafia
    knows: { circle: gang }
    appearsAs: villager
    abilities: inheritance

  # The Neutrals.
  serial-killer:
    name: Serial Killer
    description: Kills every night.
    team: killers
    repeats: true
    abilities: stab

  arsonist:
    name: Arsonist
    description: Douses one player a night, and then burns them all at once.
    team: killers
    abilities: [douse, ignite]

  cult-leader:
    name: Cult Leader
    description: Every other night, can turn one of the Town into a Cultist.
    team: cult
    circle: cult
    countsAs: 2
    abilities: recruit

  cultist:
    name: Cultist
    description: Knows the rest of the Cult, and has a chat with them.
    team: cult
    circle: cult
    repeats: true

  witch:
    name: Witch
    description: Turns a player's order on somebody else. Wins by being alive when a hostile side wins.
    team: loners
    abilities: control
    wins: { how: with-hostile, if: { alive: true } }

  amnesiac:
    name: Amnesiac
    description: Can take the role of one of the dead, and wins nothing until then.
    team: loners
    abilities: remember

  jester:
    name: Jester
    description: Wants to be executed, and then shares in any victory.
    team: loners
    repeats: true
    wins: { how: with-winners, if: { executed: true } }

  survivor:
    name: Survivor
    description: Has a vest for two nights, and shares in any victory by being alive.
    team: loners
    repeats: true
    abilities: vest
    wins: { how: with-winners, if: { alive: true } }

  executioner:
    name: Executioner
    description: >-
      Wants one of the Town executed, and then shares in any victory. Becomes a Jester if that player dies otherwise.
    team: loners
    needs: { team: town }
    abilities: grudge
    wins: { how: with-winners, if: { counter: { name: revenge, atLeast: 1 } } }

# A seat gives one order a night, so the abilities that one seat can have together share `slot: night`.
abilities:
  # Finding things out. A check sees appearances, unless it sees `truly`.
  check:
    name: Check
    description: Learn whether another player appears to be Mafia.
    rule: G20
    targets: 1
    do: { answer: target, yes: { faction: MAFIA } }
    ifStopped: { tell: self, that: blocked, rule: G5 }
    says:
      yes: '{target} appears to be Mafia'
      no: '{target} does not appear to be Mafia'

  divine:
    name: Divination
    description: Learn the role that another player appears to have.
    rule: G20
    targets: 1
    do: { learnRole: target }
    ifStopped: { tell: self, that: blocked, rule: G5 }

  research:
    name: Research
    description: Learn another player's true role.
    rule: G21
    slot: night
    targets: 1
    do: { learnRole: target, truly: true }
    ifStopped: { tell: self, that: blocked, rule: G5 }

  examine:
    name: Examination
    description: Learn the role that a dead player died with.
    rule: G21
    targets: { state: dead }
    do: { learnRole: target, truly: true }
    ifStopped: { tell: self, that: blocked, rule: G5 }

  track:
    name: Tracking
    description: Learn whom another player visits tonight.
    rule: G22
    targets: 1
    do: { learnSeats: target, who: { visitedBy: target } }
    ifStopped: { tell: self, that: blocked, rule: G5 }

  watch:
    name: Watch
    description: Learn who else visits another player tonight.
    rule: G22
    targets: 1
    do: { learnSeats: target, who: { visited: target, not: { is: self } } }
    ifStopped: { tell: self, that: blocked, rule: G5 }

  sense:
    name: Listening
    description: Learn whether another player makes a visit tonight, or has one from anybody but you.
    rule: G22
    targets: 1
    do: { answer: target, yes: { any: [{ visited: everyone }, { visitedBy: others }] } }
    ifStopped: { tell: self, that: blocked, rule: G5 }
    says:
      yes: '{target} made or had a visit tonight'
      no: '{target} was not heard to make or have a visit'

  # Protecting.
  heal:
    name: Healing
    description: Keep another player safe from ordinary attacks tonight. Not the same player twice running.
    rule: G12
    targets: 1
    notTwiceRunning: true
    do: { protect: target }

  guard:
    name: Guard
    description: Ordinary attacks on another player fall on you instead tonight.
    rule: G12
    targets: 1
    do: { intercept: target }

  vest:
    name: Vest
    description: Be safe from ordinary attacks tonight. Two uses.
    rule: G12
    uses: 2
    do: { protect: self }

  commute:
    name: Commute
    description: 'Leave town tonight: any order that names you is stopped, and fire misses you. Two uses.'
    rule: G7
    uses: 2
    ignores: blocks
    do: { hide: self, fromOrders: true }

  armour:
    name: Armour
    description: The first ordinary attacks that would get through to you, all in one night, do not.
    rule: G14
    passive:
      # Its mark says that it has been used.
      - { protect: self, if: { not: { marked: armour } }, when: night }
      - { mark: self, if: { savedBy: armour }, when: night, stage: retaliation }
    says:
      marks: The armour of {target} is used up.

  # Getting in the way.
  distract:
    name: Distraction
    description: Stop another player's order tonight.
    rule: G10
    targets: 1
    do: { block: target }

  block:
    name: Block
    description: Stop another player's order tonight.
    rule: G10
    slot: night
    targets: 1
    do: { block: target }

  jail:
    name: Jail
    description: >-
      Stop another player's order tonight, and keep them safe from ordinary attacks. Not the same player twice running.
    rule: G10
    targets: 1
    notTwiceRunning: true
    do:
      - block: target
      - { protect: target, rule: G12 }

  swap:
    name: Swap
    description: Name two players, perhaps yourself. Tonight, orders aimed at either reach the other.
    rule: G8
    targets: { min: 2, orSelf: true }
    do: { swap: target }

  control:
    name: Control
    description: >-
      Name two other players. If the first one's order names just one living player, it is turned on the second.
    rule: G9
    targets: 2
    visits: first
    do: { redirect: first-target, onto: second-target }

  frame:
    name: Frame
    description: Another player looks like a Goon to the Cop and the Seer tonight.
    rule: G11
    slot: night
    targets: 1
    do: { disguise: target, as: goon }

  clean:
    name: Cleaning
    description: >-
      If another player dies tonight, their role and will stay hidden, and you learn the role. Two uses.
    rule: G16
    slot: night
    targets: 1
    uses: 2
    do:
      - hideDeath: target
      - { learnRole: target, truly: true, if: { died: now } }

  silence:
    name: Silence
    description: >-
      Tomorrow another player cannot vote, claim, whisper or write in public. Not the same player twice running.
    rule: G23
    slot: night
    targets: 1
    notTwiceRunning: true
    do: { silence: target }
    says:
      affected: You have been silenced.

  # Killing.
  kill:
    name: Kill
    description: >-
      Attack a player outside the Mafia's circle. Only one kill stands: the Godfather's, or else that of the lowest
      seat.
    rule: G6
    slot: night
    targets: { only: { not: { circle: gang } } }
    do:
      - { groupPick: target, seniors: godfather }
      - { attack: target, rule: G13 }

  shoot:
    name: Shot
    description: Attack another player. From Night 2; two uses.
    rule: G13
    targets: 1
    fromNight: 2
    uses: 2
    do: { attack: target }

  stab:
    name: Stab
    description: Attack another player.
    rule: G13
    targets: 1
    do: { attack: target }

  alert:
    name: Alert
    description: Be safe from ordinary attacks tonight, and attack everybody who visits you. Two uses.
    rule: G13
    uses: 2
    do:
      - { protect: self, rule: G12 }
      - attack: { visited: self }
    says:
      cause: visiting {actor}, who was on alert

  douse:
    name: Dousing
    description: Douse another player, unnoticed and for good.
    rule: G11
    slot: night
    targets: 1
    do: { mark: target }
    says:
      marks: '{target} is doused.'

  ignite:
    name: Ignition
    description: Attack every doused player, through any protection.
    rule: G13
    slot: night
    do: { attack: { marked: douse, alive: true }, strength: 2 }
    says:
      cause: the fire that {actor} lit

  blast:
    name: Blast
    description: Each player whose attack gets through to you dies too.
    rule: G15
    passive: { kill: { hurt: self }, stage: retaliation }
    says:
      cause: the blast of {actor}

  aim:
    name: Aim
    description: >-
      By day or night. If you die in this phase, so does the player that you aim at, whatever protects them.
    rule: G15
    time: ANY
    targets: 1
    visits: none
    ignores: [blocks, redirects, absence]
    do: { kill: target, when: dies }
    says:
      cause: the last shot of {actor}

  match:
    name: Match
    description: >-
      On Night 1, make two players lovers, perhaps yourself. They learn each other's roles, and if one dies so does
      the other.
    rule: G11
    untilNight: 1
    targets: { min: 2, orSelf: true }
    do:
      - link: target
      - { learnRole: first-target, to: second-target, truly: true }
      - { learnRole: second-target, to: first-target, truly: true }
    whileMarked: { kill: partner, when: dies, rule: G15 }
    says:
      marks: '{target} falls in love.'
      cause: the death of their lover, whom {actor} chose for them

  # Changing roles.
  recruit:
    name: Recruitment
    description: >-
      Turn one of the Town into a Cultist, unless a Mason, the Innocent or the Mayor. Not two nights running.
    rule: G17
    targets: { only: { not: { circle: cult } } }
    cooldown: 2
    do:
      if: { alive: true, team: town, not: { tag: steadfast } }
      then:
        - { convert: target, into: cultist }
        - { answer: target, yes: true }
      else: { answer: target, yes: false }
    ifStopped: { tell: self, that: blocked, rule: G5 }
    says:
      yes: '{target} joins the Cult'
      no: '{target} does not join the Cult'

  promotion:
    name: Promotion
    description: When a Cop dies, you become a Cop.
    rule: G18
    passive:
      convert: self
      into: cop
      if: { someone: { role: cop, died: now } }
      stage: successions

  inheritance:
    name: Inheritance
    description: When nobody of the Mafia's circle lives, you become a Goon.
    rule: G18
    passive:
      convert: self
      into: goon
      if: { nobody: { circle: gang, alive: true } }
      stage: successions

  grudge:
    name: Grudge
    description: At the deal you are told of one of the Town, whom you must get executed.
    rule: G18
    passive:
      - when: deal
        for: { team: town }
        pick: 1
        then:
          - mark: target
          - { learnFaction: target, truly: true }
      - count: self
        counter: revenge
        if: { someone: { markedBySelf: grudge, executed: true, died: now } }
        when: day
      - convert: self
        into: jester
        if: { someone: { markedBySelf: grudge, executed: false, died: now } }
        stage: successions
    says:
      marks: '{actor} wants {target} executed.'

  remember:
    name: Remembering
    description: >-
      Take the role that a dead player died with. The Innocent makes you a Villager, the Executioner a Jester, and the
      Traitor a Goon.
    rule: G19
    targets: { state: dead }
    do:
      convert: self
      roleOf: target
      except: { innocent: villager, executioner: jester, traitor: goon }
      stage: memories

  # The day.
  innocence:
    name: Innocence
    description: At the deal everybody is told who you are.
    rule: G23
    passive: { expose: self, when: deal }
    says:
      exposed: '{target} is the Innocent, as the whole town knows.'

  reveal:
    name: Coming Out
    description: Once, by day, tell everybody who you are. From then on your ballot counts twice.
    rule: G23
    time: DAY
    instant: true
    uses: 1
    do:
      - expose: self
      - mark: self
    whileMarked: { weighBallot: target, times: 2 }
    says:
      exposed: '{target} comes out as the Mayor, and has two votes from now on.'
      marks: The ballot of {target} counts twice from now on.

  pardon:
    name: Pardon
    description: Once, by day, name another player. If the vote goes against them today, they are not executed.
    rule: G23
    time: DAY
    uses: 1
    targets: 1
    do: { spare: target }

  briefing:
    name: Briefing
    description: >-
      The Mafia, the Cult and the Masons each learn their own members' roles: at the deal, and when somebody joins.
    rule: G3

# An order can be stopped or turned only in a stage before its own. Checks come before the changes of role, so they see
# the roles that the night began with.
night:
  [
    choices,
    absences,
    swaps,
    redirects,
    blocks,
    marks,
    protection,
    attacks,
    retaliation,
    deaths,
    information,
    conversions,
    successions,
    memories,
  ]
day: [ballots, verdict, reprieves, execution, retaliation, deaths, information, successions]

lists: { rule: G2, min: 4, max: 24, fill: villager }

defaultLists:
  5: [goon, cop]
  6: [goon, cop, medic]
  7: [cop, medic, bulletproof, goon, blocker]
  8: [cop, tracker, goon, framer]
  9: [cop, seer, medic, goon, godfather]
  10: [cop, watcher, escort, bulletproof, goon, blocker, framer, jester]
  11: [cop, watcher, medic, gunslinger, goon, godfather, blocker]
  12: [cop, tracker, jailer, deputy, miller, goon, godfather, janitor, survivor]
  13: [cop, watcher, medic, veteran, innocent, godfather, blocker, framer, silencer, serial-killer]
  14: [cop, watcher, medic, escort, miller, godfather, framer, framer, executioner]
  15: [cop, tracker, medic, bodyguard, gunslinger, godfather, blocker, blocker, framer, serial-killer]
  16: [cop, seer, medic, escort, hunter, cupid, innocent, goon, godfather, strongman, blocker, framer, jester]
  17: [cop, tracker, tracker, medic, jailer, veteran, deputy, goon, goon, godfather, ninja, framer, arsonist]
  18:
    [cop, watcher, medic, driver, gunslinger, miller, mayor, goon, godfather, blocker, blocker, framer, janitor, witch]
  19:
    [
      cop,
      seer,
      tracker,
      medic,
      bodyguard,
      bomb,
      governor,
      godfather,
      blocker,
      blocker,
      framer,
      silencer,
      consigliere,
      serial-killer,
    ]
  20:
    [
      cop,
      coroner,
      watcher,
      medic,
      jailer,
      gunslinger,
      mason,
      mason,
      innocent,
      miller,
      goon,
      godfather,
      strongman,
      blocker,
      framer,
      janitor,
      serial-killer,
      jester,
    ]

setups:
  village:
    name: The Village
    description: A Cop and a Medic against the Mafia. As the table grows, checks begin to lie.
    roles: [cop, medic]
    sizes:
      7: { roles: [deputy, goon, goon] }
      8: { roles: [goon, goon], settings: { quietFirstNight: true } }
      9: { roles: [seer, goon, godfather] }
      10: { roles: [miller, godfather] }
      11: { roles: [bulletproof, deputy, miller, goon, godfather] }
      12: { roles: [seer, deputy, miller, goon, godfather, framer] }
      13: { roles: [deputy, miller, innocent, goon, godfather, framer] }
      14: { roles: [seer, bulletproof, deputy, miller, goon, goon, godfather, framer] }
      15: { roles: [deputy, miller, goon, godfather, framer] }
      16: { roles: [deputy, miller, innocent, goon, goon, godfather, framer] }

  stakeout:
    name: Stakeout
    description: 'Never mind who they say they are: where did they go last night?'
    roles: [tracker, watcher, goon, ninja]
    sizes:
      7: { roles: [cop, listener] }
      10: { roles: [listener, escort, innocent, blocker] }
      13: { roles: [listener, escort, blocker] }
      16: { roles: [listener, medic, escort, goon, blocker] }

  frontier:
    name: The Frontier
    description: The town shoots back, and it is not safe to knock on any door.
    roles: [gunslinger, veteran, bulletproof, goon, strongman]
    sizes:
      8: { roles: [tracker, medic] }
      11: { roles: [tracker, bodyguard, bomb, hunter, goon] }
      14: { roles: [bodyguard, bomb, hunter, goon] }

  city-hall:
    name: City Hall
    description: The game is won by day, with speeches, pardons and a vote that counts twice.
    roles: [innocent, mayor, silencer]
    sizes:
      7: { roles: [cop, goon], settings: { quietFirstNight: true } }
      9: { roles: [cop, governor, goon, jester] }
      12: { roles: [cop, cop, governor, goon, goon, jester, executioner] }
      15: { roles: [medic, governor, goon, jester, executioner] }

  cold-case:
    name: Cold Case
    description: The dead keep their secrets, unless somebody goes and asks.
    roles: [seer, coroner, janitor]
    sizes:
      8: { roles: [tracker, ninja] }
      12: { roles: [cop, consigliere, serial-killer, amnesiac] }
      14: { roles: [medic, goon, consigliere, serial-killer, amnesiac] }

  night-bus:
    name: The Night Bus
    description: Orders go astray, and nobody ends the night where they meant to.
    roles: [medic, jailer, driver, commuter, goon, traitor]
    sizes:
      9: {}
      12: { roles: [cop, cupid, goon, goon, witch] }
      15: { roles: { seer: 1, cupid: 1, goon: 3, witch: 1 } }

  dark-rites:
    name: Dark Rites
    description: The friend that you trusted yesterday may have joined the Cult.
    roles: [seer, mason, mason, goon, godfather, cult-leader, cultist]
    sizes:
      12: { roles: [medic] }
      16: { roles: [innocent, goon] }

  wildfire:
    name: Wildfire
    description: The nights are too quiet, and somebody smells of petrol.
    roles: [cop, tracker, goon, arsonist]
    sizes:
      10: { roles: [watcher, goon, goon] }
      11: { roles: [goon, survivor] }
      13: { roles: [blocker, survivor] }
