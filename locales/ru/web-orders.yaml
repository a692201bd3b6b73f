title: Приказы
oneOf: Что-то одно
instant: Действует сразу
target: Цель
role: Роль
text: Сообщение
untracked: Скрыть следы способностей
give: Отдать приказ
useNow: Применить сейчас
retract: Отменить
usesLeft: осталось {n}
useNowAsk: Применить «{ability}» сейчас{n, plural, =0 {} other { ({seats})}}? Отменить будет нельзя.
done: сделано
withheld: 'Сейчас недоступно: {n}'
