import type { RulesetEntry } from '../entry.js';
import { CARD_PLAYS } from './cards.js';
import { LAW } from './law.js';
import { MAFIA } from './mafia.js';
import { NEUTRALS } from './neutrals.js';

export const noir: RulesetEntry = {
  EN: [
    'Noir',
    'The Mafia, the Law and three loners, and nobody is a bystander. Checks show guises rather than roles, the wounded go to Hospital, suspects go to Prison, and the Joker deals cards.',
  ],
  RU: [
    'Нуар',
    'Мафия, Закон и трое одиночек — и ни одного простого жителя. Проверки показывают личины, а не роли, раненые попадают в Госпиталь, подозреваемые — в Тюрьму, а Джокер раздаёт карты.',
  ],
  goals: {
    MAFIA: {
      EN: 'Wins with the Mafia, once no Neutral is alive and they are at least half of the living.',
      RU: 'Побеждает вместе с Мафией, когда Нейтралов не осталось, а Мафия составляет не меньше половины живых.',
    },
    LAW: {
      EN: 'Wins with the Law, once the Mafia and the Neutrals are all dead.',
      RU: 'Побеждает вместе с Законом, когда в живых не осталось ни Мафии, ни Нейтралов.',
    },
  },
  roles: { ...MAFIA, ...LAW, ...NEUTRALS },
  abilities: {
    ...CARD_PLAYS,
    briefing: {
      EN: ['Briefing', "At the deal the Mafia learn each other's roles."],
      RU: ['Знакомство', 'В начале игры члены Мафии узнают роли друг друга.'],
    },
  },
};
