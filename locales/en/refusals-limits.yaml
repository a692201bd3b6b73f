workPerAddress: Too many requests from this address.
framesPerAddress: Too many frames from this address.
updatesPerAddress: Too many updates for this address.
signUpsPerAddress: Too many sign-ups from this address.
guessesPerAddress: Too many wrong join codes from this address.
guessesPerAccount: Too many wrong join codes from this account.
commandsPerAccount: Too many commands from this account.
gamesPerAccount: Too many new games from this account.
gamesPerAddress: Too many new games from this address.
seriesChangesPerAccount: Too many new series, or changes to them, from this account.
newTokensPerAccount: Too many new tokens for this account.
connectionsPerAddress: Too many connections from this address.
socketsPerAddress: Too many sockets from this address.
subscriptionsPerAddress: Too many subscriptions from this address.
subscriptionsPerAccount: Too many subscriptions of this account.
documentsPerAddress: Too many different or large documents in subscriptions from this address.
publishedGamesPerAccount: Too many new games by published rulesets from this account.
publishedGamesPerAddress: Too many new games by published rulesets from this address.
auditedPerAddress: Too many audits and logs of long games from this address.
openGamesPerAccount: Too many open games of this account.
commandsPerSeatAndPhase: Too many commands from this seat in this phase.
writesPerAddress: Too much has been written from this address.
rulesetsPerAccount: Too many new rulesets from this account.
rulesetsPerAddress: Too many new rulesets from this address.
simulationsPerAddress: Too many simulations from this address.
leansPerAddress: Too many simulations from this address are waiting.
simulatorBusy: The server is busy with other simulations.
checksPerAddress: Too many definitions from this address are waiting to be checked.
largeRequestsPerAddress: Too many large requests at once from this address.
tooFarBehind: The subscription has fallen too far behind. Resume it from your cursor.
