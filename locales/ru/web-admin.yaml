title: Управление
gate: Токен — это LICHINA_ADMIN_TOKEN сервера; без него у сервера нет администратора. Вкладка забудет токен, когда закроется.
token: Токен администратора
enter: Войти
games: Игры
all: Все
noGames: Таких игр нет.
look: Заглянуть
lookAsk: Заглянуть в игру «{game}» (организатор — {host}, {date})? Это будет видно в её разборе.
end: Прервать
endAsk: Прервать игру «{game}» (организатор — {host}, {date})? Отменить это нельзя.
ended: Игра прервана.
stalled: Зависшие игры
stall:
  DAMAGED: запись повреждена
  OVERDUE: срок пропущен
  WAITING: долгое ожидание
projections: Проекции
applied: Учтено событий
lag: Отставание
rebuild: Пересобрать
rebuilding: Пересборка началась.
statistics: Статистика
withBots: Игры с ботами
withArranged: Подстроенные игры
noFigures: Ни одна такая игра ещё не закончилась.
byFaction: Победы по сторонам
byRole: Победы по ролям
outcomes: Чем кончались игры
abilities: Способности
usedIn: Доля игр, в которых применялась
lengths: 'Длительность игр, в среднем {mean, number} мин'
minutesBetween: '{from, number}–{to, number} мин'
minutesFrom: от {from, number} мин
deaths: Смерти
deathsWhen: Когда погибают
deathsOf: От чего погибают
role: Роль
everyRole: Все роли
causes:
  execution: Голосование
  removal: Решение ведущего
  poison: Отравление
period:
  from: Окончены с
  to: Окончены по
  series: Серия (ссылка или id)
activity: Активность
byDay: Игры и игроки по дням
gameCount: '{games, plural, one {# игра} few {# игры} many {# игр} other {# игры}}'
players: '{players, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}}'
leavers: Кто бросает игры (за всё время)
noLeavers: Игр никто не бросал.
leftOf: брошено {left, number} из {played, number}
won: победа
left: уход
accounts: Аккаунты
account: Аккаунт
partOfName: Часть имени
onlySuspended: Только заблокированные
noAccounts: Таких аккаунтов нет.
erased: Удалённый аккаунт
since: Создан {date}
record: 'Игр: {played, number}, побед: {won, number}, брошено: {left, number}.'
suspended: Заблокирован
suspend: Заблокировать
suspendAsk: Заблокировать аккаунт «{name}»? Он будет считаться покинувшим свои игры.
reinstate: Снять блокировку
published: Правила клуба
figuresOf: Итоги по правилам «{ruleset}»
