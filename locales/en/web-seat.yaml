you: you
bot: bot
away: away
ready: ready
won: won
DEAD: Dead
HOSPITAL: Hospital
PRISON: Prison
vote: Vote
onFile: According to the dossier
toBot: Hand to a bot
votes: '{n, plural, one {# vote} other {# votes}}, from {voters}'
toBotAsk: Hand the seat of {name} to a bot? Its player cannot take it back.
