phase: '{kind, select, LOBBY {the lobby} NIGHT {Night {number}} DAY {Day {number}} other {the end of the game}}'
faction: '{faction, select, MAFIA {Mafia} LAW {Law} TOWN {Town} other {Neutral}}'
setting: >-
  {name, select,
  nightSeconds {Night, seconds}
  daySeconds {Day, seconds}
  maxNights {Nights at most}
  health {Health}
  hospitalNights {Nights in Hospital}
  tie {A tied vote}
  revealRolesOnDeath {Death shows the role}
  prisonersVote {Prisoners vote}
  executor {The gang sends an executor}
  guises {Guises}
  other {{name}}}
aRole: '{article, select, the {the {role}} an {an {role}} other {a {role}}}'
side: '{faction, select, MAFIA {with the Mafia} LAW {with the Law} TOWN {with the Town} other {a Neutral}}'
ability: '{ability}'
abilityVia: '{ability} (through {via})'
guise: '{role}'
quote: “{text}”
botName: Bot {letter}
botLetters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
briefing: Briefing
nobody: nobody
