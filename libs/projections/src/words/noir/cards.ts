import type { Entries } from '../entry.js';

export const CARD_PLAYS: Entries = {
  pass: {
    EN: ['Pass', 'Give your card to another living player.'],
    RU: ['Пас', 'Передайте карту другому живому игроку.'],
  },
  bank: {
    EN: [
      'Bank',
      'Spend a card to borrow a harmless Law ability: Comparison, Autopsy, Patrol, Clues, Arrest, Guard or Legwork.',
    ],
    RU: [
      'Банк',
      'Потратьте карту на способность Закона, не наносящую урона: «Сравнение», «Аутопсия», «Патрулирование», «Улики», «Арест», «Дозор» или «В свои руки».',
    ],
  },
  bluff: {
    EN: ['Bluff', "Spend a card to appear to all of tonight's checks as a role of your choice."],
    RU: ['Блеф', 'Потратьте карту и выберите роль, которую этой ночью увидят у вас все проверки.'],
  },
  whist: {
    EN: [
      'Whist',
      'Spend a card to have two votes secretly taken off you tomorrow. If you lead the vote all the same, you go to Prison for the rest of the game instead of being executed.',
    ],
    RU: [
      'Вист',
      'Потратьте карту, и завтра с вас тайно снимут два голоса. Если вы всё равно наберёте больше всех, то вместо казни отправитесь в Тюрьму до конца игры.',
    ],
  },
  misere: {
    EN: [
      'Misère',
      'Spend a card to walk out of Hospital or Prison in the morning. Unless you are poisoned you never go to Hospital again, so your wounds no longer heal.',
    ],
    RU: [
      'Мизер',
      'Потратьте карту, чтобы утром выйти из Госпиталя или Тюрьмы. В Госпиталь вы больше не попадёте, если вас не отравят, поэтому и раны заживать перестанут.',
    ],
  },
  widow: {
    EN: ['Widow', 'Spend a card to act tonight as if you were not in Hospital or Prison.'],
    RU: ['Прикуп', 'Потратьте карту, чтобы этой ночью действовать из Госпиталя или Тюрьмы как на свободе.'],
  },
  fold: {
    EN: ['Fold', 'Throw away all the cards that you held at nightfall. You keep any that you gain tonight.'],
    RU: ['Фолд', 'Сбросьте все карты, которые были у вас к началу ночи. Полученные этой ночью останутся.'],
  },
};
