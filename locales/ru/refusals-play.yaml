prisonerCannotVote: Заключённые не голосуют.
voteIsByDay: Голосуют днём.
noLivingSeat: На месте {seat} нет живого игрока.
cannotWrite: Сейчас вы не можете писать {channel, select, PUBLIC {в общий чат} MAFIA {в чат Мафии} DEAD {в чат мёртвых} other {в этот чат}}.
blankMessage: Сообщение не может быть пустым.
claimsAreByDay: Заявления делают днём.
claimNeedsOneThing: В заявлении называют либо роль, либо сторону.
noSuchFaction: В этих правилах нет стороны «{faction}».
silenced: 'Вас заставили молчать: сегодня нельзя ни голосовать, ни делать заявления, ни говорить вслух.'
