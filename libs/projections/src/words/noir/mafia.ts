import type { RoleEntries } from '../entry.js';

export const MAFIA: RoleEntries = {
  boss: {
    EN: ['Boss', "Runs the city's underworld: silences the Law, borrows its methods and makes anonymous calls."],
    RU: ['Босс', 'Держит в руках преступный мир: мешает Закону, пользуется его же методами и делает анонимные звонки.'],
    abilities: {
      interrogate: {
        EN: [
          'Interrogation',
          "Name a player and a Law role. If you are right, that player's role abilities fail tonight, and they are told so. A card that they play still works.",
        ],
        RU: [
          'Допрос',
          'Назовите игрока и роль Закона. Если роль угадана, этой ночью её способности не сработают, и цель об этом узнает. На ход картой Допрос не действует.',
        ],
      },
      call: {
        EN: [
          'Phone Call',
          'Once a phase, by day or night, send a player a message. It arrives at once, signed only "the Boss".',
        ],
        RU: [
          'Звонок',
          'Раз за фазу, днём или ночью, отправьте игроку сообщение. Оно придёт сразу, с подписью «Босс» вместо имени.',
        ],
      },
      'brain-trust': {
        EN: ['Brain Trust', 'Borrow one ability for the night: Legwork, Comparison, Autopsy, Patrol or Clues.'],
        RU: [
          'Мозговой центр',
          'Одолжите на ночь одну способность: «В свои руки», «Сравнение», «Аутопсия», «Патрулирование» или «Улики».',
        ],
      },
      'sawn-off': {
        EN: [
          'Sawn-off Under the Table',
          'Lie in wait. Everybody of the Law who targets you tonight is attacked for 1 damage.',
        ],
        RU: [
          'Обрез под столом',
          'Устройте засаду. Каждый представитель Закона, который этой ночью выберет вас целью, попадёт под атаку на 1 урона.',
        ],
      },
    },
  },
  killer: {
    EN: [
      'Killer',
      "The Mafia's hired gun. Picks one of three weapons each night, and finishes off those in Hospital or Prison.",
    ],
    RU: [
      'Киллер',
      'Стрелок на службе у Мафии. Каждую ночь выбирает одно из трёх оружий и добивает тех, кто в Госпитале или Тюрьме.',
    ],
    abilities: {
      pistol: {
        EN: [
          'Pistol',
          'Attack a player for 1 damage. You may also guess their role: if you are right, no protection helps and you leave no trace. With no Killer alive the pistol goes to the Boss, and then to the Agent.',
        ],
        RU: [
          'Пистолет',
          'Атакуйте игрока на 1 урона. Можно назвать и его роль: если она угадана, защита не поможет, а следов не останется. Без живого Киллера пистолет переходит к Боссу, а затем к Агенту.',
        ],
      },
      rifle: {
        EN: ['Sniper Rifle', 'Name a player and a role. If you are right, you attack them for 2 damage.'],
        RU: ['Снайперская винтовка', 'Назовите игрока и роль. Если роль угадана, вы атакуете цель на 2 урона.'],
      },
      'tommy-gun': {
        EN: ['Tommy Gun', 'Attack a player for 2 damage. In the morning everybody learns that you fired.'],
        RU: ['Томми-ган', 'Атакуйте игрока на 2 урона. Утром весь город узнает, что стреляли вы.'],
      },
      'finish-off': {
        EN: [
          'Finishing Off',
          'Once in three nights, attack a player in Hospital or Prison for 1 damage. It does not hurt a Neutral.',
        ],
        RU: [
          'Добивание',
          'Раз в три ночи атакуйте на 1 урона игрока в Госпитале или Тюрьме. Нейтралам эта атака не вредит.',
        ],
      },
    },
  },
  agent: {
    EN: ['Agent', "The Boss's fixer. Wears other people's faces, frames the innocent and has friends in the police."],
    RU: ['Агент', 'Улаживает дела Босса: носит чужие лица, подставляет невиновных и дружит с полицией.'],
    abilities: {
      disguise: {
        EN: [
          'Disguise',
          "Once in three nights, appear to all of tonight's checks as a role of your choice. You may also list which of your abilities leave no trace tonight.",
        ],
        RU: [
          'Маскировка',
          'Раз в три ночи выберите роль, которую этой ночью увидят у вас все проверки. Можно также указать, какие из ваших способностей не оставят следов.',
        ],
      },
      sabotage: {
        EN: ['Sabotage', 'From Night 4, name a player and a role. If you are right, you attack them for 1 damage.'],
        RU: ['Саботаж', 'С четвёртой ночи: назовите игрока и роль. Если роль угадана, вы атакуете цель на 1 урона.'],
      },
      'police-ties': {
        EN: ['Police Ties', 'Borrow one ability for the night: Threat, Arrest or Guard.'],
        RU: ['Связи в полиции', 'Одолжите на ночь одну способность: «Угроза», «Арест» или «Дозор».'],
      },
      frame: {
        EN: [
          'Frame-up',
          'Tonight another player appears to every check as the Agent, and cannot be sent to Prison. Once per target. It leaves no trace.',
        ],
        RU: [
          'Замаза',
          'Этой ночью другой игрок выглядит для всех проверок как Агент, и отправить его в Тюрьму нельзя. Один раз на каждую цель. Следов не оставляет.',
        ],
      },
    },
  },
};
