phase:
  LOBBY: Сбор
  NIGHT: Ночь {number}
  DAY: День {number}
  OVER: Дело закрыто
faction:
  MAFIA: Мафия
  LAW: Закон
  TOWN: Мирные
  NEUTRAL: Нейтралы
outcome:
  WON: Победа
  DRAW: Никто не выжил
  TIMEOUT: Время вышло
  ABANDONED: Игра брошена
channel:
  PUBLIC: Всем
  MAFIA: Мафия
  DEAD: Мёртвые
  BOSS: Звонок
  JOKER: Записка
  MODERATOR: Ведущему
  WHISPER: Шёпот
  TEAM: Своим
