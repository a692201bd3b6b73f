noFillers: Осталось слишком мало ролей, чтобы заполнить стол.
rolesOrSeats: Укажите либо список ролей, либо число мест.
rulesetOrDefinition: Укажите либо набор правил, либо его описание.
noListOfSize: В этих правилах нет списка по умолчанию на {seats, plural, one {# место} few {# места} many {# мест} other {# места}}.
noSuchRuleset: Правил «{id}» нет; есть {known}.
needsAccount: Чтобы создать игру, нужен аккаунт.
arrangedNeedsModerator: Задать раздачу или зерно жребия может только ведущий.
fixedDealNeedsRoles: Для заданной раздачи нужен список ролей.
noSuchRole: В этих правилах нет роли «{role}».
roleCount: Ролей в списке должно быть от {min} до {max}, а не {count}.
noSuchSetting: В этих правилах нет настройки «{setting}».
settingOutOfRange: Для настройки «{setting}» нужно целое число от {min} до {max}, а не {value}.
guisesTwice: Личины роли «{role}» указаны дважды.
tooFewGuises: Роли «{role}» нужны хотя бы две разные личины.
blankJoinCode: Код входа не может быть пустым. Для открытой игры не указывайте его вовсе.
roleRepeats: Роль «{role}» может быть в списке только одна.
needsRole: 'В списке нужна {count, plural, =1 {роль «{wanted}»} other {хотя бы одна из ролей: {wanted}}}.'
roleNeedsRole: 'В списке с ролью «{role}» нужна {count, plural, =1 {роль «{wanted}»} other {хотя бы одна из ролей: {wanted}}}.'
roleNeedsCover: Без ведущего роли «{role}» нужна в списке роль «{cover}», чтобы за неё себя принимать.
roleNeedsSeats: Без ведущего для роли «{role}» нужно не меньше {seats, plural, one {# места} other {# мест}}.
sideTooLarge: Сторона «{team}» должна занимать меньше половины мест.
sideNeedsSeats: Без ведущего при таком составе стороны «{team}» нужно не меньше {seats, plural, one {# места} other {# мест}}.
noDefaultLists: В этих правилах нет списков по умолчанию. Выберите роли или расклад.
