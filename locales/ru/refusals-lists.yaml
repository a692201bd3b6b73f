negativeCount: «first» и «last» не могут быть отрицательными.
negativeMinutes: «minutes» не может быть отрицательным.
badCursor: В «after» нужно передать значение `next` из этого списка.
pageSize: «first» должно быть от 1 до {most}, а не {first}.
mineOrPlayer: Укажите либо «mine», либо «player».
indexBehind: Сервер ещё обрабатывает свои записи. Повторите попытку чуть позже.
noSuchProjection: Проекции «{name}» нет; есть {known}.
