noSuchRuleset: Правил «{id}» нет; есть {known}.
needsAccount: Чтобы создать игру, нужен аккаунт.
arrangedNeedsModerator: Задать раздачу или зерно жребия может только ведущий.
fixedDealNeedsRoles: Для заданной раздачи нужен список ролей.
noSuchRole: В этих правилах нет роли «{role}».
roleCount: Ролей в списке должно быть от {min} до {max}, а не {count}.
roleRepeats: Роль «{role}» не может повторяться.
tooManyMafia: Мафия должна занимать меньше половины мест.
tooFewSeatsForMafia: В игре без ведущего на {mafia, plural, one {# мафиози} other {# мафиози}} нужно не меньше {seats, plural, one {# места} other {# мест}}.
noSuchSetting: В этих правилах нет настройки «{setting}».
settingOutOfRange: Для настройки «{setting}» нужно целое число от {min} до {max}, а не {value}.
guisesTwice: Личины роли «{role}» указаны дважды.
tooFewGuises: Роли «{role}» нужны хотя бы две разные личины.
needsBoss: В списке должен быть Босс.
sonNeedsCivilian: В игре без ведущего Сыну нужен хотя бы один мирный житель, иначе ему не скрыться.
needsMafia: В списке должен быть кто-то из Мафии.
needsLaw: В списке должен быть кто-то из Закона.
maniacNeedsSeats: В игре без ведущего Маньяку нужно не меньше {seats, plural, one {# места} other {# мест}}.
blankJoinCode: Код входа не может быть пустым. Для открытой игры не указывайте его вовсе.
