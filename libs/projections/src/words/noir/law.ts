import type { RoleEntries } from '../entry.js';

export const LAW: RoleEntries = {
  officer: {
    EN: ['Officer', 'Carries a service revolver, and can frighten a criminal into lying low.'],
    RU: ['Офицер', 'Носит наган и умеет так припугнуть преступника, что тот заляжет на дно.'],
    abilities: {
      threat: {
        EN: [
          'Threat',
          'Threaten a player. One of the Mafia or a Neutral is told, and takes 1 damage if next night they use a role ability that would not work from Hospital or Prison. The Law notice nothing. Once per target.',
        ],
        RU: [
          'Угроза',
          'Пригрозите игроку. Мафия или Нейтрал узнает об этом и получит 1 урона, если следующей ночью применит способность роли, недоступную из Госпиталя и Тюрьмы. Закон ничего не заметит. Один раз на каждую цель.',
        ],
      },
      revolver: {
        EN: [
          'Revolver',
          'Attack a player for 1 damage. From Hospital or Prison you can shoot only at those who are in one of them too.',
        ],
        RU: [
          'Наган',
          'Атакуйте игрока на 1 урона. Из Госпиталя и Тюрьмы можно стрелять только в тех, кто тоже в Госпитале или Тюрьме.',
        ],
      },
    },
  },
  criminalist: {
    EN: ['Criminalist', 'Works from the evidence: compares the living and examines the dead.'],
    RU: ['Криминалист', 'Верит только фактам: сравнивает живых и осматривает мёртвых.'],
    abilities: {
      compare: {
        EN: [
          'Comparison',
          'Pick two other players. The answer is "not equal" if one appears to be Mafia and the other Law, and "equal" in every other case.',
        ],
        RU: [
          'Сравнение',
          'Выберите двух других игроков. Если один выглядит как Мафия, а другой как Закон, ответом будет «не равно»; во всех остальных случаях — «равно».',
        ],
      },
      autopsy: {
        EN: ['Autopsy', "Learn a dead player's role. From Hospital or Prison you learn only the faction."],
        RU: ['Аутопсия', 'Узнайте роль мёртвого игрока. Из Госпиталя и Тюрьмы можно узнать только фракцию.'],
      },
    },
  },
  detective: {
    EN: ['Detective', 'A private eye who draws up lists of suspects. Not every name on them is guilty.'],
    RU: ['Сыщик', 'Ведёт частное расследование и составляет списки подозреваемых. Виновны в них не все.'],
    abilities: {
      patrol: {
        EN: [
          'Patrol',
          'Get a list of four other players. If any of the others appears to be Mafia, at least one such is on it; the rest are picked at random.',
        ],
        RU: [
          'Патрулирование',
          'Получите список из четырёх других игроков. Если кто-то выглядит как Мафия, хотя бы один такой в него попадёт; остальные выбраны случайно.',
        ],
      },
      clues: {
        EN: [
          'Clues',
          'Pick a player. If they die tonight, or are dead already, you get three suspects, drawn from those who left traces on them and from bystanders. From Hospital or Prison you can pick only the living.',
        ],
        RU: [
          'Улики',
          'Выберите игрока. Если он погибнет этой ночью или уже мёртв, вы получите трёх подозреваемых: из тех, кто оставил на нём следы, и из случайных людей. Из Госпиталя и Тюрьмы можно выбирать только живых.',
        ],
      },
    },
  },
  policeman: {
    EN: ['Policeman', 'Locks suspects up and stands guard over those in danger, but never the same player twice.'],
    RU: ['Полицейский', 'Сажает подозреваемых и охраняет тех, кто в опасности, но каждого — только один раз.'],
    abilities: {
      arrest: {
        EN: ['Arrest', 'Send a player to Prison for the next day and night. Once per target.'],
        RU: ['Арест', 'Отправьте игрока в Тюрьму на следующие день и ночь. Один раз на каждую цель.'],
      },
      guard: {
        EN: [
          'Guard',
          'Attacks do a player no damage tonight. Once per target. From Hospital or Prison you cannot guard yourself.',
        ],
        RU: [
          'Дозор',
          'Этой ночью атаки не причинят игроку урона. Один раз на каждую цель. Из Госпиталя и Тюрьмы нельзя охранять себя.',
        ],
      },
    },
  },
  vigilante: {
    EN: ['Vigilante', 'Hunts criminals without a badge, and may shoot an honest citizen who looks like one.'],
    RU: [
      'Вигиланте',
      'Охотится на преступников без ордера и может подстрелить честного человека, который на них похож.',
    ],
    abilities: {
      punish: {
        EN: [
          'Punishment',
          'From Night 2, name a player and a role. You attack them for 2 damage if you are right, and also if they are of the Law and their role is a guise of the one that you named.',
        ],
        RU: [
          'Кара',
          'Со второй ночи: назовите игрока и роль. Вы атакуете цель на 2 урона, если роль угадана, а также если цель на стороне Закона и её роль есть среди личин названной.',
        ],
      },
      investigate: {
        EN: [
          'Legwork',
          'Learn two guises: both of one player, or one each of two. From Hospital or Prison you learn only one.',
        ],
        RU: [
          'В свои руки',
          'Узнайте две личины: обе у одного игрока или по одной у двоих. Из Госпиталя и Тюрьмы — только одну.',
        ],
      },
    },
  },
};
