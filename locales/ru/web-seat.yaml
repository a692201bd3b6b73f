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
toBotAsk: Отдать боту место {name}? Игрок не сможет на него вернуться.
muted: без слова
nobody: Никого
spare: Никого не казнить
sparing: '{n, plural, one {# голос} few {# голоса} other {# голосов}} против казни: {voters}'
majority: '{n, plural, one {# голос сразу заканчивает} few {# голоса сразу заканчивают} other {# голосов сразу
  заканчивают}} день. Если их меньше, никого не казнят.'
