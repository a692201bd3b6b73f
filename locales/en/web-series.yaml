title: Series
about: A series, such as a club’s season, gathers games and rates their players. Anybody with its link can see the standings.
name: Name of a new series
found: Found it
yours: Series that you organise
none: None yet.
host: Host a game in it
link: Link to this page
standings: Standings
noStandings: No game counts yet.
counted: Games that were won or drawn count, unless they were arranged or began with a bot. Leaving a game loses it.
player: Player
columns:
  played: Played
  won: Won
  left: Left
  rating: Rating
games: Games
noGames: No games yet.
strike: Strike from the standings
restore: Restore
struck: struck from the standings
organisers: Organisers
organiserId: Another organiser’s account id
appoint: Add
dismiss: Dismiss
dismissAsk: Dismiss {name} as an organiser?
