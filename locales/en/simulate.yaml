# What `lichina simulate` and `lichina balance` print.
progress: "'{bar} {value}' of '{total}' games, '{eta_formatted}' left"
caveat: This measures bots, not people.
played: >-
  Games: {games, number}{sizes, plural, one {} other { at each size}}{moderated, select, true {, with a moderator} other {}}.
  Seed: {seed}.
table: 'Roles: {roles}. Settings: {settings}.'
defaultList: the default list
defaultSettings: the defaults
bots: 'Bots: {mafia} for the Mafia, {law} for the {town, select, TOWN {Town} other {Law}}, {neutrals} for the Neutrals.'
shareExplained: >-
  The Mafia's share is of the games that they or the {town, select, TOWN {Town} other {Law}} won.
  Ranges are 95% confidence intervals.

seats: '{seats, plural, one {# seat} other {# seats}}'
size: Seats
share: Mafia's share
draw: Draw
timeout: Timeout
nights: Nights
meanNights: nights
faction: Faction
games: Games
wins: Wins
gameCount: '{games, plural, one {# game} other {# games}}'
dealtIn: Dealt in {games, plural, one {# game} other {# games}}

page:
  title: '{ruleset}, as bots play it'
  fair: Is the table fair?
  band: The green band is 40 to 60%.
  winners: Who wins
  roles: Roles, and the length of a game
  roleWins: Wins, of the games that a role was in
  lengths: Games, by the nights that they lasted
  figures: Figures

found: >-
  {place}. {lean, select, MAFIA {Leans to the Mafia} TOWN {Leans to the Town} LAW {Leans to the Law}
  NEUTRAL {Leans to a Neutral} other {Fair}}, over {games, plural, one {# game} other {# games}}:

wholeNumber: It is a whole number.
badRole: '--roles takes ROLE or ROLE*COPIES, with fewer than 100 copies, not "{item}".'
badSize: '--seats: "{id}" has default lists for {min} to {max} seats, not "{item}"; for others, give --roles.'
noSize: --seats names no size.
noDefaultLists: These rules have no default lists, so give --roles or --setup.
badSetting: '--set takes NAME=VALUE for {known} or guises.ROLE, not "{assignment}".'
noSuchSetup: 'There is no setup "{typed}". There are: {known}.'
noSuchRole: These rules have no role "{role}".
tooManyRoles: '--roles names {roles} roles, which is more than the {seats} seats.'

lean: >-
  {towards, select, MAFIA {This table leans to the Mafia.} TOWN {This table leans to the Town.}
  LAW {This table leans to the Law.} NEUTRAL {This table leans to the Neutrals.} other {This table is fair.}}
  In {games, plural, one {# game} other {# games}} of bots, the {mafia, select, true {Mafia’s} other {Neutrals’}} share
  of the wins was {share, number, percent}.
