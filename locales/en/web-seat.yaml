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
toBotAsk: Hand seat {name} to a bot? Its player cannot take it back.
muted: muted
nobody: Nobody
spare: Execute nobody
sparing: '{n, plural, one {# vote} other {# votes}} to execute nobody: {voters}'
majority: '{n, plural, one {# vote ends} other {# votes end}} the day at once. With fewer, nobody is executed.'
