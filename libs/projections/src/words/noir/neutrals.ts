import type { RoleEntries } from '../entry.js';

export const NEUTRALS: RoleEntries = {
  maniac: {
    EN: [
      'Maniac',
      'Passes for one of the Law and kills without a trace. Wins alone, by being alive when at most four players are left.',
    ],
    RU: [
      'Маньяк',
      'Выдаёт себя за служителя Закона и убивает без следов. Побеждает в одиночку, если доживёт до момента, когда в живых останется не больше четырёх игроков.',
    ],
    abilities: {
      'double-life': {
        EN: [
          'Double Life',
          "In Night 1, choose the Officer, the Criminalist, the Detective or the Policeman, and use that role's abilities from then on. If you do not choose, one is drawn for you.",
        ],
        RU: [
          'Двойная жизнь',
          'В первую ночь выберите вторую роль: Офицер, Криминалист, Сыщик или Полицейский. Её способности останутся у вас до конца игры. Если не выбрать, роль определит жребий.',
        ],
      },
      masquerade: {
        EN: ['Masquerade', "Once in three nights, appear to all of tonight's checks as a role of your choice."],
        RU: ['Маскарад', 'Раз в три ночи выберите роль, которую этой ночью увидят у вас все проверки.'],
      },
      stalk: {
        EN: ['Stalking', "Learn two of a player's guises."],
        RU: ['Преследование', 'Узнайте две личины игрока.'],
      },
      assault: {
        EN: [
          'Assault',
          'From Night 2, attack a player for 1 damage, or for 2 if nobody died in the last two nights. It leaves no trace. Not in the same night as the Revolver.',
        ],
        RU: [
          'Нападение',
          'Со второй ночи: атакуйте игрока на 1 урона, а если две прошлые ночи прошли без смертей — на 2. Следов не оставляет. Нельзя применять в одну ночь с Наганом.',
        ],
      },
      bloodbath: {
        EN: [
          'Bloodbath',
          'Name a player and a role. If you are right, they take 2 damage that no protection stops. It leaves no trace.',
        ],
        RU: [
          'Кровавая баня',
          'Назовите игрока и роль. Если роль угадана, цель получит 2 урона, и защита ей не поможет. Следов не оставляет.',
        ],
      },
    },
  },
  genius: {
    EN: [
      'Evil Genius',
      'Plots from a secret lair, and gains a plan every night. Wins alone, by being alive with five plans when night falls.',
    ],
    RU: [
      'Злой Гений',
      'Плетёт интриги в тайном логове и каждую ночь получает по плану. Побеждает в одиночку, если встретит ночь живым и с пятью планами.',
    ],
    abilities: {
      plans: {
        EN: [
          'Cunning Plan',
          'You gain a plan at the end of every night that you survive. With five at nightfall, you win.',
        ],
        RU: ['Хитрый план', 'В конце каждой пережитой ночи вы получаете план. Пять планов к началу ночи — это победа.'],
      },
      lair: {
        EN: ['Secret Lair', 'Attacks do you no damage in a night that you begin unhurt and free.'],
        RU: ['Тайное логово', 'Атаки не причиняют вам урона, если вы встречаете ночь без ран и на свободе.'],
      },
      kidnap: {
        EN: [
          'Kidnapping',
          'Tonight the Lair shelters a player of your choice instead of you, provided that they are unhurt and free.',
        ],
        RU: [
          'Похищение',
          'Этой ночью Тайное логово укрывает не вас, а выбранного игрока — если он не ранен и на свободе.',
        ],
      },
      'bribe-prison': {
        EN: [
          'Bribe: Prison',
          'Have a player sent to Prison for the next day and night. It ends your earlier bribe to the Hospital.',
        ],
        RU: [
          'Взятка: Тюрьма',
          'Отправьте игрока в Тюрьму на следующие день и ночь. Прежняя взятка Госпиталю перестаёт действовать.',
        ],
      },
      'bribe-hospital': {
        EN: ['Bribe: Hospital', 'Have a player kept in Hospital, hurt or not, until your next bribe of either kind.'],
        RU: [
          'Взятка: Госпиталь',
          'Уложите игрока в Госпиталь, даже здорового. Он останется там до вашей следующей взятки.',
        ],
      },
      bug: {
        EN: [
          'Bug',
          'Name a player and a role. If you are right, you are told so. If not, you learn two of their guises, or one from Hospital or Prison.',
        ],
        RU: [
          'Жучок',
          'Назовите игрока и роль. Если роль угадана, вы об этом узнаете. Если нет — узнаете две личины цели, а из Госпиталя и Тюрьмы одну.',
        ],
      },
      propaganda: {
        EN: [
          'Propaganda',
          "If your target leads tomorrow's vote, they go to Prison for two nights and two days instead of being executed, and you gain a plan. Once per target.",
        ],
        RU: [
          'Пропаганда',
          'Если завтра цель наберёт больше всех голосов, вместо казни она отправится в Тюрьму на двое суток, а вы получите план. Один раз на каждую цель.',
        ],
      },
      informant: {
        EN: [
          'Informant',
          'Name five other players, and a Law role for each. With four or more right you gain a plan. A list may share at most two players with each earlier one.',
        ],
        RU: [
          'Информатор',
          'Назовите пятерых других игроков и для каждого — роль Закона. Четыре верные догадки принесут вам план. С каждым прежним списком могут совпадать не больше двух игроков.',
        ],
      },
    },
  },
  joker: {
    EN: [
      'Joker',
      "Knows which roles are in play, deals cards and watches how they are played. Wins alone, by going all-in and naming every player's role.",
    ],
    RU: [
      'Джокер',
      'Знает, какие роли есть в игре, раздаёт карты и следит, как ими ходят. Побеждает в одиночку, если пойдёт ва-банк и верно назовёт роли всех игроков.',
    ],
    abilities: {
      cards: {
        EN: [
          'Hand of Fate',
          'The Joker starts with one card. Anybody who holds a card at nightfall may play one that night. When the Joker dies, all cards vanish.',
        ],
        RU: [
          'Рука судьбы',
          'Джокер начинает с одной картой. Любой, у кого к началу ночи есть карта, может сделать один ход. Со смертью Джокера все карты исчезают.',
        ],
      },
      deal: {
        EN: [
          'Deal',
          'Give a card each to as many as three players, living or dead; two from Hospital or Prison. You may add a note for the first of them, signed only "the Joker".',
        ],
        RU: [
          'Раздача',
          'Раздайте по карте игрокам, живым или мёртвым: не больше чем троим, а из Госпиталя и Тюрьмы — двоим. Первому можно приложить записку с подписью «Джокер».',
        ],
      },
      hit: {
        EN: ['Hit', 'Every living player who plays no card tonight gains as many cards as they held at nightfall.'],
        RU: [
          'Хит',
          'Каждый живой игрок, который этой ночью не ходит картой, получает столько карт, сколько было у него к началу ночи.',
        ],
      },
      bust: {
        EN: [
          'Bust',
          'Everybody but the Neutrals who ends the night with three or more cards dies, and you learn their roles. Whoever passed them a card tonight gets one back.',
        ],
        RU: [
          'Баст',
          'Все, кроме Нейтралов, у кого к утру три карты или больше, погибают, а вы узнаёте их роли. Кто этой ночью передал им карту, получает карту обратно.',
        ],
      },
      croupier: {
        EN: [
          'Croupier',
          "Each morning you learn everybody's number of cards; two guises of the living with two cards and of the dead with one; one guise of whoever passed; and the role of whoever made any other play.",
        ],
        RU: [
          'Крупье',
          'Каждое утро вы узнаёте, сколько у кого карт; по две личины живых с двумя картами и мёртвых с одной; личину каждого, кто сыграл Пас, и роль каждого, кто сделал другой ход.',
        ],
      },
      'all-in': {
        EN: [
          'All-in',
          'By day or night, but never from Prison, name the role of every player, living or dead. If all are right, you win. If not, you die, and each player hears what you called them.',
        ],
        RU: [
          'Ва-банк',
          'Днём или ночью, но не из Тюрьмы, назовите роли всех игроков, живых и мёртвых. Если всё верно, вы побеждаете. Если нет — погибаете, и каждый узнаёт, какую роль вы ему приписали.',
        ],
      },
    },
  },
};
