phase: '{kind, select, LOBBY {сбор игроков} NIGHT {ночь {number}} DAY {день {number}} other {конец игры}}'
