workPerAddress: Слишком много запросов с этого адреса.
framesPerAddress: Слишком много кадров с этого адреса.
updatesPerAddress: Слишком много обновлений для этого адреса.
signUpsPerAddress: Слишком много регистраций с этого адреса.
guessesPerAddress: Слишком много неверных кодов входа с этого адреса.
guessesPerAccount: Слишком много неверных кодов входа с этого аккаунта.
commandsPerAccount: Слишком много команд с этого аккаунта.
gamesPerAccount: Слишком много новых игр с этого аккаунта.
gamesPerAddress: Слишком много новых игр с этого адреса.
seriesChangesPerAccount: Слишком много новых серий или изменений в них от этого аккаунта.
newTokensPerAccount: Слишком много новых токенов для этого аккаунта.
connectionsPerAddress: Слишком много соединений с этого адреса.
socketsPerAddress: Слишком много сокетов с этого адреса.
subscriptionsPerAddress: Слишком много подписок с этого адреса.
subscriptionsPerAccount: Слишком много подписок у этого аккаунта.
documentsPerAddress: Слишком много разных или больших документов в подписках с этого адреса.
openGamesPerAccount: Слишком много незаконченных игр у этого аккаунта.
commandsPerSeatAndPhase: Слишком много команд от этого игрока за одну фазу.
writesPerAddress: С этого адреса записано слишком много.
rulesetsPerAccount: Слишком много новых наборов правил с этого аккаунта.
rulesetsPerAddress: Слишком много новых наборов правил с этого адреса.
simulationsPerAddress: Слишком много симуляций с этого адреса.
simulatorBusy: Сервер занят другими симуляциями.
checksPerAddress: Слишком много описаний правил с этого адреса ждут проверки.
largeRequestsPerAddress: Слишком много больших запросов с этого адреса одновременно.
tooFarBehind: Подписка слишком отстала. Возобновите её со своего курсора.
