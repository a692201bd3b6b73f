nightSeconds: Ночь
daySeconds: День
maxNights: Предел ночей
health: Здоровье
hospitalNights: Ночей в Госпитале
tie: При равенстве голосов — жребий
revealRolesOnDeath: Смерть раскрывает роль
prisonersVote: Заключённые голосуют
executor: Банда посылает исполнителя
