noSuchRuleset: There is no ruleset "{id}"; there are {known}.
needsAccount: Only an account can host a game.
arrangedNeedsModerator: Only a moderator may fix the deal or choose the seed.
fixedDealNeedsRoles: A fixed deal needs a list of roles.
noSuchRole: These rules have no role "{role}".
roleCount: A list holds {min} to {max} roles, not {count}.
roleRepeats: The role "{role}" cannot repeat.
tooManyMafia: The Mafia must be fewer than half of the seats.
tooFewSeatsForMafia: Without a moderator, {mafia} Mafia need at least {seats} seats.
noSuchSetting: These rules have no setting “{setting}”.
settingOutOfRange: “{setting}” takes a whole number from {min} to {max}, not {value}.
guisesTwice: The guises of "{role}" are listed twice.
tooFewGuises: '"{role}" needs at least two different guises.'
needsBoss: A list needs a Boss.
sonNeedsCivilian: Without a moderator, the Son needs a civilian to hide among.
needsMafia: A list needs at least one of the Mafia.
needsLaw: A list needs at least one of the Law.
maniacNeedsSeats: Without a moderator, the Maniac needs at least {seats} seats.
blankJoinCode: A join code cannot be blank. Leave it out for a listed game.
