listTooLong: В списке «{name}» может быть не больше {most, plural, one {# элемента} other {# элементов}}.
textTooLong: '{name, select, text {Текст должен} other {Значение «{name}» должно}} быть не длиннее {most, plural, one {# символа} other {# символов}}.'
notUnicode: В значении «{name}» есть недопустимые символы Юникода.
tooDeep: Глубина вложенности полей в операции больше {most}.
tooManyFields: Полей и фрагментов в операции больше {most}.
tooManyRootFields: Корневых полей в операции больше {most}.
tooManyAliases: Псевдонимов в операции больше {most}.
tooManyRepeats: Одно поле повторяется в операции больше {most, plural, one {# раза} other {# раз}}.
tooManyCopies: Псевдонимы запрашивают «{name}» слишком много раз. Дополнительных копий может быть не больше {most}.
tooCostly: Стоимость операции больше {most}. Запрашивайте меньше полей в длинных списках.
reservedAlias: 'Псевдоним не может начинаться с «__»: такие имена зарезервированы.'
aliasInIntrospection: В интроспекции псевдоним может быть только у `__type` и у простых значений.
whichOperation: '`operationName` должно указывать на одну из операций документа.'
directiveOnSubscription: У корневого поля подписки не может быть директив.
identifierTooLong: Идентификатор в документе должен быть не длиннее {most, plural, one {# символа} other {# символов}}.
nestedTooDeeply: В документе слишком глубокая вложенность.
invalidDocument: 'Ошибка в документе GraphQL: {detail}'
invalidVariables: 'Ошибка в переменных: {detail}'
invalidHttp: 'Ошибка в HTTP-запросе: {detail}'
idTooLong: Слишком длинный id операции.
tooManyValues: В переменных может быть не больше {most, plural, one {# значения} other {# значений}}.
nullVariable: Переменная «${name}» не может быть null.
needsStream: 'Для подписки нужен сокет graphql-transport-ws или заголовок "Accept: text/event-stream" по этому же пути.'
needsPost: Мутацию нужно отправлять методом POST.
tooManyDefinitions: В документе больше {most} операций и фрагментов.
tooManyFieldsInAll: В операциях документа в сумме больше {most} полей и фрагментов.
definitionTooLong: Описание правил может занимать не больше {most} байт.
bodyNotPlain: Тело запроса должно быть несжатым текстом в UTF-8.
bodyTooLarge: Тело запроса больше {most, plural, one {# байта} other {# байт}}.
bodyNotJson: Тело запроса должно быть несжатым JSON в UTF-8.
