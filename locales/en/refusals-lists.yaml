negativeCount: '"first" and "last" cannot be negative.'
negativeMinutes: '"minutes" cannot be negative.'
badCursor: '"after" is not the `next` of this list.'
pageSize: '"first" is from 1 to {most}, not {first}.'
mineOrPlayer: Give either "mine" or "player".
indexBehind: The server is still catching up with its records. Try again shortly.
noSuchProjection: There is no projection "{name}"; there are {known}.
