you: вы
bot: бот
away: вне игры
ready: готово
won: победа
DEAD: Морг
HOSPITAL: Госпиталь
PRISON: Тюрьма
vote: Голос
onFile: По данным досье
toBot: Отдать боту
votes: '{n, plural, one {# голос} few {# голоса} other {# голосов}}: от {voters}'
toBotAsk: Отдать боту место, которое занимает {name}? Игрок не сможет на него вернуться.
