title: Admin
gate: The token is the server’s LICHINA_ADMIN_TOKEN; a server started without one has no admin. This tab forgets the
  token when it closes.
token: Admin token
enter: Enter
games: Games
all: All
noGames: No such games.
look: Look
lookAsk: Look into the game “{game}” that {host} opened on {date}? Your look will show in its audit.
end: End
endAsk: End the game “{game}” that {host} opened on {date}? It will count as abandoned, and this cannot be undone.
ended: The game has ended.
stalled: Stalled
stall:
  DAMAGED: damaged record
  OVERDUE: missed deadline
  WAITING: long wait
projections: Projections
applied: Events applied
lag: Lag
rebuild: Rebuild
rebuilding: The rebuild has begun.
statistics: Statistics
withBots: Games with bots
withArranged: Arranged games
noFigures: No such game has ended yet.
byFaction: Win rate by side
byRole: Win rate by role
outcomes: How games ended
abilities: Abilities
usedIn: Share of games in which it was used
lengths: 'Length of games, {mean, number} min on average'
minutesBetween: '{from, number}–{to, number} min'
minutesFrom: over {from, number} min
deaths: Deaths
deathsWhen: When they die
deathsOf: What they die of
role: Role
everyRole: Every role
causes:
  execution: The vote
  removal: The moderator’s ruling
  poison: Poison
period:
  from: Ended from
  to: Ended up to
  series: Series (its link or id)
activity: Activity
byDay: Games and players by day
gameCount: '{games, plural, one {# game} other {# games}}'
players: '{players, plural, one {# player} other {# players}}'
leavers: Who leaves games (all time)
noLeavers: Nobody has left a game.
leftOf: left {left, number} of {played, number}
won: won
left: left
accounts: Accounts
account: Account
partOfName: Part of a name
onlySuspended: Only the suspended
noAccounts: No such accounts.
erased: An erased account
since: Signed up on {date}
record: 'Played {played, number}, won {won, number}, left {left, number}.'
suspended: Suspended
suspend: Suspend
suspendAsk: Suspend {name}? The account will count as having left its games.
reinstate: Lift the suspension
published: A club’s own ruleset
figuresOf: Figures for “{ruleset}”
