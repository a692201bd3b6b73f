opening: Играют боты. Вы — {name}, и вам видно только то, что видно с этого места; знаком ▸ отмечено сказанное лично вам.
dossiers: 'Ваши досье и вероятность того, что перед вами Мафия:'
ballots: 'Голоса:'
end: Маски сброшены
guises: 'личины: {roles}'
cards: 'карты: {cards}'
suspectedOf: 'под подозрением, жертва: {names}'
you: '{name} (вы)'
dead: вне игры
wins: ★ победа
HOSPITAL: Госпиталь
PRISON: Тюрьма

badRuleset: 'в --ruleset нужно одно из: {known}'
badSeats: для {id} значение --seats должно быть от {min} до {max}
badSeat: значение --seat должно быть от 1 до {seats}
lost: связь с {url} оборвалась до конца игры
