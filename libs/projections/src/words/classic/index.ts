import type { RoleEntries, RulesetEntry } from '../entry.js';
import { MAFIA } from './mafia.js';
import { TOWN } from './town.js';

const NEUTRALS: RoleEntries = {
  maniac: {
    EN: [
      'Maniac',
      'Kills every night, and looks innocent to every check. Wins alone, once the Mafia are dead and at most one other player is left.',
    ],
    RU: [
      'Маньяк',
      'Убивает каждую ночь, а для всех проверок остаётся мирным. Побеждает в одиночку, когда Мафия мертва, а кроме него в живых не больше одного игрока.',
    ],
    abilities: {
      murder: {
        EN: ['Murder', 'Attack another player.'],
        RU: ['Расправа', 'Нападите на другого игрока.'],
      },
    },
  },
};

export const classic: RulesetEntry = {
  EN: [
    'Classic',
    'The Town against the Mafia, with fifteen roles. The gang kill by night, the Town votes by day, one attack is fatal, and a Maniac may be hunting both.',
  ],
  RU: [
    'Классика',
    'Мирные против Мафии, пятнадцать ролей. Ночью убивает банда, днём голосует город, любое нападение смертельно, а на тех и других может охотиться Маньяк.',
  ],
  goals: {
    MAFIA: {
      EN: 'Wins with the Mafia, once no Maniac is alive and they are at least half of the living.',
      RU: 'Побеждает вместе с Мафией, когда в живых нет Маньяка, а Мафия составляет не меньше половины живых.',
    },
    TOWN: {
      EN: 'The Town wins once neither the Mafia nor a Maniac is alive.',
      RU: 'Мирные побеждают, когда в живых не осталось ни Мафии, ни Маньяка.',
    },
  },
  roles: { ...MAFIA, ...TOWN, ...NEUTRALS },
  abilities: {
    briefing: {
      EN: [
        'Briefing',
        "At the deal the gang and the Lawyer learn the gang's roles and the Son's. A Son who takes over learns the gang, and the Mafia learn of their new Boss.",
      ],
      RU: [
        'Знакомство',
        'В начале игры банда и Адвокат узнают, кто в банде и кто Сын босса. Приняв наследство, Сын знакомится с бандой, а Мафия узнаёт о новом Боссе.',
      ],
    },
  },
};
