notice:
  affected: К вам применили способность {ability}.
  silenced: В день {day} вам нельзя голосовать, делать заявления, шептаться и писать в общий чат.
  granted: 'Теперь вы можете применить способность {granted} {uses, plural, one {# раз} few {# раза} other {# раз}}.'
dropped: 'Приказ {ability}, который отдаёт {name}, отброшен: в силе тот, который отдаёт {other}.'
redirected: 'Приказ {ability}, который отдаёт {name}, перенаправлен. Новая цель: {targets}. Причина: {cause}.'
diverted: '{guard} принимает удар на себя благодаря способности {ability}. Под защитой: {name}. Нападение: {cause}.'
counted: '{ability}: {name} — счётчик «{counter}» равен {count}.'
granted: '{name} получает способность {granted} на {uses, plural, one {# раз} few {# раза} other {# раз}}. Причина: {cause}.'
silenced: '{name} молчит весь следующий день. Причина: {cause}.'
deathAverted: '{name} остаётся в живых по решению ведущего.'
