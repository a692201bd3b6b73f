import type { RoleEntries } from '../entry.js';

export const MAFIA: RoleEntries = {
  boss: {
    EN: ['Boss', 'Leads the gang: has two votes when it picks a victim, and may say who does the deed.'],
    RU: ['Босс мафии', 'Возглавляет банду: имеет два голоса при выборе жертвы и может назначить исполнителя.'],
    abilities: {
      kill: {
        EN: [
          'Kill',
          "Vote for tonight's victim. The Boss's ballot counts twice, and settles a tie that it is part of; any other tie means no attack.",
        ],
        RU: [
          'Убийство',
          'Проголосуйте за жертву этой ночи. Голос Босса считается за два и решает ничью, если отдан за одного из лидеров; при другой ничьей нападения не будет.',
        ],
      },
      appoint: {
        EN: [
          'Appoint',
          "Name the member of the gang who carries out tonight's attack, and whom the Witness or the Paranoid may see. Otherwise one is drawn from those who voted for the victim.",
        ],
        RU: [
          'Назначение исполнителя',
          'Выберите, кто из банды пойдёт этой ночью на дело: его могут увидеть Свидетель и Параноик. Иначе исполнителя определит жребий среди голосовавших за жертву.',
        ],
      },
    },
  },
  mafioso: {
    EN: ['Mafioso', "One of the gang. Knows the others, and votes for the night's victim."],
    RU: ['Мафиози', 'Состоит в банде, знает сообщников и по ночам голосует за жертву.'],
  },
  lawyer: {
    EN: [
      'Lawyer',
      "Knows the gang, who do not know the Lawyer. Has no say in the killing, but blackmails the Town's voters.",
    ],
    RU: [
      'Адвокат мафии',
      'Знает банду, а она его — нет. Жертву не выбирает, зато шантажирует горожан перед голосованием.',
    ],
    abilities: {
      blackmail: {
        EN: [
          'Blackmail',
          "A player's ballot secretly counts for nothing tomorrow. You have as many uses as the gang had members at the deal.",
        ],
        RU: [
          'Шантаж',
          'Завтра голос выбранного игрока тайно не будет учтён. Применений столько, сколько человек было в банде в начале игры.',
        ],
      },
    },
  },
};
