noFillers: Too few roles are left to fill the table.
rolesOrSeats: Give either a list of roles or a number of seats.
rulesetOrDefinition: Give either a ruleset or a definition.
noListOfSize: These rules have no default list for {seats, plural, one {# seat} other {# seats}}.
noSuchRuleset: There is no ruleset "{id}"; there are {known}.
needsAccount: Only an account can host a game.
arrangedNeedsModerator: Only a moderator may fix the deal or choose the seed.
fixedDealNeedsRoles: A fixed deal needs a list of roles.
noSuchRole: These rules have no role "{role}".
roleCount: A list holds {min} to {max} roles, not {count}.
noSuchSetting: These rules have no setting “{setting}”.
settingOutOfRange: “{setting}” takes a whole number from {min} to {max}, not {value}.
guisesTwice: The guises of the {role} are listed twice.
tooFewGuises: The {role} needs at least two different guises.
blankJoinCode: A join code cannot be blank. Leave it out for a listed game.
roleRepeats: A list can hold only one {role}.
needsRole: 'A list needs {count, plural, one {the role {wanted}} other {at least one of these roles: {wanted}}}.'
roleNeedsRole: 'A list with the {role} needs {count, plural, one {the role {wanted}} other {at least one of these roles: {wanted}}}.'
roleNeedsCover: Without a moderator, the {role} needs the role {cover} to hide among.
roleNeedsSeats: Without a moderator, the {role} needs at least {seats} seats.
sideTooLarge: The {team} must be fewer than half of the seats.
sideNeedsSeats: Without a moderator, a list with so many of the {team} needs at least {seats} seats.
noDefaultLists: These rules have no default lists. Choose the roles, or a setup.
