title: Во что играем?
withBots: Играть с ботами
host: Собрать стол
tables: Столы
mine: Ваши игры
moderated: с ведущим
newer: Новее
older: Старее
shelves:
  open: Сбор
  playing: Идут
  ended: Архив
none:
  open: Игроков пока никто не ждёт. Соберите стол и разошлите ссылку.
  playing: В городе тихо.
  ended: Ни одно дело ещё не закрыто.
  mine: За вами пока ничего не числится.
size: '{roles, plural, one {# роль} few {# роли} other {# ролей}} · {least}–{most} игроков'
