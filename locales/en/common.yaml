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
