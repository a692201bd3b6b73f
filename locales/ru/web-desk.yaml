title: Пульт ведущего
tab: Пульт
seat: Место
record: Ход игры
advance: Завершить фазу
rulings:
  REMOVE: Удалить
  POISON: Отравить
  SPARE: Пощадить
  BLOCK: Заблокировать
  REVIVE: Воскресить
ruled: Решение вступит в силу в конце фазы.
newPlayer: Идентификатор нового игрока
hand: Передать
ruleAsk: '{ruling}: {name}? Отменить будет нельзя.'
advanceAsk: '{phase}: завершить сейчас, с теми приказами и голосами, что есть?'
