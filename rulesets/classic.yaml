# Classic. docs/classic.md has the rules, which the ids C1 to C22 cite.

name: Classic
description: >-
  The Town against the Mafia, with fifteen roles. The gang kill by night, the Town votes by day, one attack is fatal,
  and a Maniac may be hunting both.

settings: { revealRolesOnDeath: true, executor: true }
victoryRule: C22

teams:
  mafia:
    name: Mafia
    description: Wins with the Mafia, once no Maniac is alive and they are at least half of the living.
    faction: MAFIA
    wins: at-half
    unless: &offer-is-open { someone: { role: son, alive: true, changed: now } }
  town:
    name: Town
    description: The Town wins once neither the Mafia nor a Maniac is alive.
    faction: TOWN
    wins: at-peace
    unless: *offer-is-open
  killers:
    name: Lone killers
    wins: at-half
    eachAlone: true
    says: Too few are left to stop the Maniac.

circles:
  gang:
    name: Gang
    chat: MAFIA
    abilities: kill
    knows: { role: son }

roles:
  boss:
    name: Boss
    description: 'Leads the gang: has two votes when it picks a victim, and may say who does the deed.'
    team: mafia
    circle: gang
    abilities: appoint

  mafioso:
    name: Mafioso
    description: One of the gang. Knows the others, and votes for the night's victim.
    team: mafia
    circle: gang
    repeats: true

  lawyer:
    name: Lawyer
    description: >-
      Knows the gang, who do not know the Lawyer. Has no say in the killing, but blackmails the Town's voters.
    team: mafia
    knows: { any: [{ circle: gang }, { role: son }] }
    abilities: blackmail

  civilian:
    name: Civilian
    description: Sleeps by night. By day has a voice, a vote and common sense.
    team: town
    repeats: true

  commissioner:
    name: Commissioner
    description: Checks one player a night for ties to the Mafia.
    team: town
    tags: sinful
    abilities: check

  doctor:
    name: Doctor
    description: Makes one house call a night, and the patient lives until morning.
    team: town
    abilities: heal

  courtesan:
    name: Courtesan
    description: "Takes a client away for the night: out of the killers' way, unless they come for the Courtesan."
    team: town
    tags: sinful
    abilities: lure

  prosecutor:
    name: Prosecutor
    description: Adds a secret vote against somebody whom the Town accuses.
    team: town
    abilities: prosecute

  priest:
    name: Priest
    description: Hears confessions by night, and may give that up to denounce a sinner in public.
    team: town
    abilities: [confess, denounce]

  paranoid:
    name: Paranoid
    description: Is ready for the first attack, and sees whom the gang sent.
    team: town
    abilities: paranoia

  witness:
    name: Witness
    description: Walks the dog past one player's house each night, and sees whether they go out.
    team: town
    abilities: watch

  mistress:
    name: Mistress
    description: Keeps a player busy all night, and gives them an alibi for the day.
    team: town
    abilities: seduce

  son:
    name: Boss's Son
    description: >-
      Is told at the deal that they are a Civilian, while the gang know better and spare them. When the Boss dies, may
      take over the gang and play for the Mafia.
    team: town
    believes: civilian
    abilities: succeed

  thief:
    name: Thief
    description: Steals a player's ability for one night.
    team: town
    abilities: steal

  maniac:
    name: Maniac
    description: >-
      Kills every night, and looks innocent to every check. Wins alone, once the Mafia are dead and at most one other
      player is left.
    team: killers
    abilities: murder

# Only the executor, the Commissioner, the Doctor and the Courtesan leave home. The rest have `visits: none`.
abilities:
  kill:
    name: Kill
    description: >-
      Vote for tonight's victim. The Boss's ballot counts twice, and settles a tie that it is part of; any other tie
      means no attack.
    rule: C5
    targets:
      only:
        not:
          any:
            - circle: gang
            # The Son is safe while the Boss lives, and while its offer is open.
            - role: son
              someone: { role: boss, any: [{ alive: true }, { died: last-phase }] }
    # What stops the gang is a blocked Boss, not a blocked ballot.
    ignores: blocks
    do:
      - groupVote: target
        chief: boss
        chiefVotes: 2
        executor: { setting: executor, namedBy: appoint, rule: C6 }
      - attack: target
    says:
      cause: the gang's attack
      stopped: With the Boss stopped, the gang attack nobody.

  appoint:
    name: Appoint
    description: >-
      Name the member of the gang who carries out tonight's attack, and whom the Witness or the Paranoid may see.
      Otherwise one is drawn from those who voted for the victim.
    rule: C6
    if: { setting: executor }
    targets: { orSelf: true, only: { circle: gang } }
    visits: none
    says:
      idle: But the gang attack nobody.

  blackmail:
    name: Blackmail
    description: >-
      A player's ballot secretly counts for nothing tomorrow. You have as many uses as the gang had members at the
      deal.
    rule: C7
    targets: { only: { not: { circle: gang } } }
    uses: { oneFor: { circle: gang } }
    visits: none
    do: { mark: target, phases: 1 }
    whileMarked: { weighBallot: target, times: 0 }

  check:
    name: Check
    description: Learn whether another player is Mafia. The Lawyer is; the Maniac is not.
    rule: C8
    targets: 1
    do: { answer: target, yes: { faction: MAFIA } }
    ifStopped: { tell: self, that: blocked, rule: C19 }
    says:
      yes: '{target} is Mafia'
      no: '{target} is not Mafia'

  heal:
    name: Heal
    description: A player, who may be you, survives every attack tonight. Nobody is told.
    rule: C9
    targets: { orSelf: true }
    do: { protect: target }

  lure:
    name: Lure
    description: >-
      Another player is not at home tonight, so attacks on them miss. But if you are killed, the attack reaches them
      too.
    rule: C10
    targets: 1
    do:
      - hide: target
      - attack: target
        reachesHidden: true
        if: { self: { dying: true } }
        stage: retaliation
    says:
      cause: being the client of {actor}, who was killed tonight
      saves: The target is not at home, but with the Courtesan.

  prosecute:
    name: Prosecute
    description: >-
      Tomorrow another player has one secret extra vote against them, if anybody votes for them at all. You have as
      many uses as there were Mafia at the deal.
    rule: C11
    targets: 1
    uses: { oneFor: { faction: MAFIA } }
    visits: none
    do: { mark: target, phases: 1 }
    whileMarked: { addVotes: target, votes: 1, if: { accused: true } }

  confess:
    name: Confession
    description: >-
      Learn whether another player is sinful. The Mafia are, and so are the Commissioner and the Courtesan.
    rule: C12
    if: { not: { used: denounce } }
    targets: 1
    visits: none
    do: { answer: target, yes: { any: [{ faction: MAFIA }, { tag: sinful }] } }
    ifStopped: { tell: self, that: blocked, rule: C19 }
    says:
      yes: '{target} is sinful'
      no: '{target} is without sin'
      why: The sinful are the Mafia, the Commissioner and the Courtesan.

  denounce:
    name: Denunciation
    description: >-
      Once, by day, show everybody that you are the Priest and accuse another player. You hear no more confessions.
    rule: C13
    time: DAY
    instant: true
    uses: 1
    targets: 1
    visits: none
    do: { denounce: target }
    says:
      exposed: '{actor} comes out as the Priest and denounces {target}.'

  paranoia:
    name: Paranoia
    description: >-
      You survive the first night in which an attack reaches you. Whenever the gang's attack reaches you, you see who
      carried it out.
    rule: C14
    passive:
      # Its mark says that its one safe night has been used.
      - protect: self
        if: { not: { marked: paranoia } }
        when: night
      - mark: self
        if: { underAttack: true, not: { marked: paranoia } }
        when: night
        stage: information
      - learnSeats: self
        who: { circle: gang, attacked: self }
        truly: true
        unlessNobody: true
        if: { underAttack: true, blocked: false }
        when: night
    says:
      suspects: 'The gang came for you tonight, and you saw who: {targets}.'
      why: That is the gang's executor.
      saves: The Paranoid survives the first night of attacks.
      fails: The Paranoid's one safe night was used up before.
      marks: '{target} has used up the one safe night.'
      stopped: Whoever comes, the Paranoid will not see them.

  watch:
    name: Watch
    description: >-
      Learn whether another player left home tonight. The gang's executor does, and so do the Doctor, the Courtesan
      and the Commissioner when they act.
    rule: C15
    targets: 1
    visits: none
    do: { answer: target, yes: { goesOut: true } }
    ifStopped: { answer: target, yes: false, rule: C19 }
    says:
      yes: '{target} left home tonight'
      no: '{target} was not seen leaving home'
      why: Only the executor goes out, and a Doctor, Courtesan or Commissioner whose order goes ahead.
      stopped: A Witness who is stopped sees nothing, whatever happens.

  seduce:
    name: Seduce
    description: >-
      Another player's ability does nothing tonight, unless they are the Thief, and they cannot be executed tomorrow.
      Not the same player two nights running.
    rule: C16
    targets: 1
    notTwiceRunning: true
    visits: none
    do:
      - { block: target, if: { not: { role: thief } }, stage: seduction }
      - { mark: target, phases: 1, stage: seduction }
    whileMarked: { spare: target }

  succeed:
    name: Succession
    description: >-
      In the phase after the Boss's death, accept the inheritance: if you survive that phase, you become the Boss. If
      you do not accept, you stay in the Town, and the gang may kill you.
    rule: C18
    time: ANY
    if: { changed: last-phase }
    ignores: blocks
    visits: none
    passive: { awaken: self, if: { someone: { role: boss, died: now } } }
    do:
      if: { alive: true }
      then:
        - { convert: self, into: boss, introduce: false }
        - { brief: self, on: { circle: gang } }
        - { brief: { faction: MAFIA, alive: true }, on: self }

  steal:
    name: Steal
    description: >-
      Another player's ability does nothing tonight. Rob the Boss, and the gang attack nobody; robbing a Mafioso
      changes nothing. You have as many uses as there were Mafia at the deal.
    rule: C19
    targets: 1
    uses: { oneFor: { faction: MAFIA } }
    visits: none
    do: { block: target }

  murder:
    name: Murder
    description: Attack another player.
    rule: C17
    targets: 1
    visits: none
    do: { attack: target }

  briefing:
    name: Briefing
    description: >-
      At the deal the gang and the Lawyer learn the gang's roles and the Son's. A Son who takes over learns the gang,
      and the Mafia learn of their new Boss.
    rule: C3

# C20 and C21.
night: [blocks, seduction, marks, choices, absences, protection, attacks, retaliation, deaths, information, conversions]
day: [ballots, verdict, reprieves, execution, deaths, conversions]

lists: { rule: C2, min: 4, max: 24, needs: { role: boss }, fill: civilian }

defaultLists:
  5: [boss, commissioner]
  6: [boss, commissioner]
  7: [boss, mafioso, commissioner, doctor]
  8: [boss, mafioso, commissioner, paranoid, witness, son]
  9: [boss, mafioso, lawyer, commissioner, doctor, prosecutor]
  10: [boss, mafioso, mafioso, commissioner, prosecutor, priest, thief]
  11: [boss, mafioso, lawyer, commissioner, doctor, prosecutor, son]
  12: [boss, mafioso, mafioso, lawyer, commissioner, doctor, courtesan, witness, maniac]
  13: [boss, mafioso, mafioso, lawyer, commissioner, prosecutor, priest, paranoid, thief]
  14:
    [
      boss,
      mafioso,
      mafioso,
      mafioso,
      lawyer,
      commissioner,
      doctor,
      courtesan,
      prosecutor,
      paranoid,
      witness,
      son,
      thief,
    ]
  15: [boss, mafioso, mafioso, mafioso, lawyer, commissioner, doctor, courtesan, priest, maniac]
  16: [boss, mafioso, mafioso, mafioso, mafioso, lawyer, commissioner, doctor, priest, paranoid, witness, son, thief]
  17:
    [
      boss,
      mafioso,
      mafioso,
      mafioso,
      mafioso,
      lawyer,
      commissioner,
      doctor,
      courtesan,
      prosecutor,
      paranoid,
      witness,
      thief,
      maniac,
    ]
  18: [boss, mafioso, mafioso, mafioso, mafioso, lawyer, commissioner, doctor, prosecutor, priest, witness, son, thief]
  19:
    [
      boss,
      mafioso,
      mafioso,
      mafioso,
      mafioso,
      mafioso,
      lawyer,
      commissioner,
      doctor,
      courtesan,
      prosecutor,
      priest,
      paranoid,
      witness,
      son,
      thief,
      maniac,
    ]
  20:
    [
      boss,
      mafioso,
      mafioso,
      mafioso,
      mafioso,
      mafioso,
      lawyer,
      commissioner,
      doctor,
      courtesan,
      prosecutor,
      priest,
      paranoid,
      witness,
      son,
      thief,
      maniac,
    ]

setups:
  old-town:
    name: Old Town
    description: 'The game that everybody knows: a Commissioner to ask, a Doctor to save, and a gang to find.'
    roles: [boss, mafioso, commissioner, doctor]
    sizes:
      7: {}
      8: { roles: [mafioso, paranoid] }
      9: { roles: [lawyer, witness] }
      10: { roles: [mafioso, lawyer, paranoid, witness] }
      11: { roles: [mafioso, lawyer, paranoid] }
      12: { roles: [mafioso, lawyer, witness] }
      13: { roles: [mafioso, lawyer] }
      14: { roles: [mafioso, mafioso, lawyer, paranoid, witness] }
      15: { roles: { mafioso: 3, paranoid: 1 } }
      16: { roles: { mafioso: 3, lawyer: 1, priest: 1 } }

  red-lantern:
    name: The Red Lantern
    description: Nobody is at home after dark, and no order is sure to be carried out.
    roles: [boss, courtesan, mistress]
    sizes:
      7: { roles: [mafioso, commissioner, witness] }
      8: { roles: [lawyer, doctor, witness] }
      10: { roles: [mafioso, witness, thief] }
      12: { roles: [mafioso, lawyer, paranoid, thief] }
      14: { roles: [mafioso, mafioso, lawyer, commissioner, thief] }
      16: { roles: [mafioso, mafioso, thief] }

  day-in-court:
    name: A Day in Court
    description: The Lawyer and the Prosecutor tilt the vote, so the open count may lie.
    roles: [boss, lawyer, prosecutor, witness]
    sizes:
      7: { roles: [doctor, thief] }
      9: {}
      11: { roles: [mafioso, doctor, paranoid] }
      13: { roles: [mafioso, paranoid] }
      15: { roles: [mafioso, priest] }

  family-business:
    name: Family Business
    description: Hang the Boss, and a quiet neighbour may turn out to be his heir.
    roles: [boss, mafioso, priest, paranoid, son]
    sizes:
      8: { roles: [witness] }
      9: { roles: [lawyer, doctor] }
      10: { roles: [mafioso, doctor] }
      13: { roles: [mafioso, commissioner] }
      14: { roles: [lawyer] }
      16: { roles: [mafioso, lawyer, commissioner] }

  stranger:
    name: A Stranger in Town
    description: Two deaths a night, and one of the killers passes every check.
    roles: [boss, mafioso, lawyer, commissioner, paranoid, maniac]
    sizes:
      11: { roles: [witness, thief] }
      12: {}
      15: { roles: [mafioso, mafioso, doctor] }
