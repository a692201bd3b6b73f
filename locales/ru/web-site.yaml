lichina: Личина
site: Сайт
forAuthors: Консоль API
licences: Лицензии
loading: Минуту…
close: Закрыть
cancel: Отмена
copy: Копировать
copied: Скопировано.
yes: да
no: нет
optional: необязательно
language: Язык
seats: '{n, plural, one {# место} few {# места} other {# мест}}'
offline: 'Связь прервалась. Соединяем…{waiting, plural, =0 {} other { Ждут отправки: #.}}'
fault: Что-то пошло не так. Попробуйте ещё раз или обновите страницу.
unitOf: '{label}: единица'
units:
  day: '{n, plural, one {сутки} other {суток}}'
  hour: '{n, plural, one {час} many {часов} other {часа}}'
  minute: '{n, plural, one {минута} many {минут} other {минуты}}'
  second: '{n, plural, one {секунда} many {секунд} other {секунды}}'
