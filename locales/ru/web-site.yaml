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
