title: Admin
gate: The token is the server’s LICHINA_ADMIN_TOKEN; a server started without one has no admin. This tab forgets the
  token when it closes.
token: Admin token
enter: Enter
games: Games
all: All
noGames: No such games.
look: Look
lookAsk: Look into this running game? Your look will show in its audit.
end: End
endAsk: End this game as abandoned?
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
