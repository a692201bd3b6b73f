import type { RoleEntries } from '../entry.js';

export const TOWN: RoleEntries = {
  civilian: {
    EN: ['Civilian', 'Sleeps by night. By day has a voice, a vote and common sense.'],
    RU: ['Мирный житель', 'Ночью спит, а днём слушает, спорит и голосует.'],
  },
  commissioner: {
    EN: ['Commissioner', 'Checks one player a night for ties to the Mafia.'],
    RU: ['Комиссар', 'Каждую ночь проверяет одного игрока на связь с Мафией.'],
    abilities: {
      check: {
        EN: ['Check', 'Learn whether another player is Mafia. The Lawyer is; the Maniac is not.'],
        RU: ['Проверка', 'Узнайте, состоит ли другой игрок в Мафии. Адвокат считается Мафией, Маньяк — нет.'],
      },
    },
  },
  doctor: {
    EN: ['Doctor', 'Makes one house call a night, and the patient lives until morning.'],
    RU: ['Доктор', 'Каждую ночь навещает одного пациента, и тот доживает до утра.'],
    abilities: {
      heal: {
        EN: ['Heal', 'A player, who may be you, survives every attack tonight. Nobody is told.'],
        RU: [
          'Лечение',
          'Выбранный игрок переживёт все нападения этой ночи. Можно лечить и себя. Никто об этом не узнает.',
        ],
      },
    },
  },
  courtesan: {
    EN: [
      'Courtesan',
      "Takes a client away for the night: out of the killers' way, unless they come for the Courtesan.",
    ],
    RU: ['Путана', 'Уводит клиента на всю ночь. Убийцы его не найдут — если только не придут за самой Путаной.'],
    abilities: {
      lure: {
        EN: [
          'Lure',
          'Another player is not at home tonight, so attacks on them miss. But if you are killed, the attack reaches them too.',
        ],
        RU: [
          'Свидание',
          'Другой игрок не ночует дома, и нападения его не застанут. Но если убьют вас, под удар попадёт и он.',
        ],
      },
    },
  },
  prosecutor: {
    EN: ['Prosecutor', 'Adds a secret vote against somebody whom the Town accuses.'],
    RU: ['Прокурор', 'Добавляет тайный голос против того, кого обвиняет город.'],
    abilities: {
      prosecute: {
        EN: [
          'Prosecute',
          'Tomorrow another player has one secret extra vote against them, if anybody votes for them at all. You have as many uses as there were Mafia at the deal.',
        ],
        RU: [
          'Обвинение',
          'Завтра другой игрок получит лишний тайный голос, если против него проголосует хоть кто-нибудь. Применений столько, сколько человек было в Мафии в начале игры.',
        ],
      },
    },
  },
  priest: {
    EN: ['Priest', 'Hears confessions by night, and may give that up to denounce a sinner in public.'],
    RU: ['Священник', 'По ночам исповедует горожан, но может отказаться от этого и обличить грешника при всех.'],
    abilities: {
      confess: {
        EN: [
          'Confession',
          'Learn whether another player is sinful. The Mafia are, and so are the Commissioner and the Courtesan.',
        ],
        RU: ['Исповедь', 'Узнайте, грешен ли другой игрок. Грешны вся Мафия, Комиссар и Путана.'],
      },
      denounce: {
        EN: [
          'Denunciation',
          'Once, by day, show everybody that you are the Priest and accuse another player. You hear no more confessions.',
        ],
        RU: [
          'Обличение',
          'Один раз, днём, откройте всем, что вы Священник, и обвините другого игрока. Исповедовать после этого нельзя.',
        ],
      },
    },
  },
  paranoid: {
    EN: ['Paranoid', 'Is ready for the first attack, and sees whom the gang sent.'],
    RU: ['Параноик', 'Всегда начеку: переживает первое нападение и видит, кого прислала банда.'],
    abilities: {
      paranoia: {
        EN: [
          'Paranoia',
          "You survive the first night in which an attack reaches you. Whenever the gang's attack reaches you, you see who carried it out.",
        ],
        RU: [
          'Паранойя',
          'Первую ночь, когда до вас доберутся убийцы, вы переживёте. Всякий раз, когда до вас добирается банда, вы видите исполнителя.',
        ],
      },
    },
  },
  witness: {
    EN: ['Witness', "Walks the dog past one player's house each night, and sees whether they go out."],
    RU: ['Свидетель', 'Каждую ночь выгуливает собаку у чьего-нибудь дома и видит, выходит ли хозяин.'],
    abilities: {
      watch: {
        EN: [
          'Watch',
          "Learn whether another player left home tonight. The gang's executor does, and so do the Doctor, the Courtesan and the Commissioner when they act.",
        ],
        RU: [
          'Наблюдение',
          'Узнайте, выходил ли другой игрок ночью из дома. Выходят исполнитель банды, а также Доктор, Путана и Комиссар, если они действуют.',
        ],
      },
    },
  },
  mistress: {
    EN: ['Mistress', 'Keeps a player busy all night, and gives them an alibi for the day.'],
    RU: ['Любовница', 'Отвлекает игрока на всю ночь и даёт ему алиби на день.'],
    abilities: {
      seduce: {
        EN: [
          'Seduce',
          "Another player's ability does nothing tonight, unless they are the Thief, and they cannot be executed tomorrow. Not the same player two nights running.",
        ],
        RU: [
          'Соблазнение',
          'Этой ночью способность другого игрока не сработает, если он не Вор, а завтра его нельзя будет казнить. Нельзя выбирать одного игрока две ночи подряд.',
        ],
      },
    },
  },
  son: {
    EN: [
      "Boss's Son",
      'Is told at the deal that they are a Civilian, while the gang know better and spare them. When the Boss dies, may take over the gang and play for the Mafia.',
    ],
    RU: [
      'Сын босса мафии',
      'Считает себя мирным жителем, но банда знает правду и его не трогает. После смерти Босса может возглавить банду и играть за Мафию.',
    ],
    abilities: {
      succeed: {
        EN: [
          'Succession',
          "In the phase after the Boss's death, accept the inheritance: if you survive that phase, you become the Boss. If you do not accept, you stay in the Town, and the gang may kill you.",
        ],
        RU: [
          'Наследство',
          'В следующую фазу после смерти Босса примите его дело: пережив эту фазу, вы станете Боссом. Если не принять, вы останетесь с мирными, и банда сможет вас убить.',
        ],
      },
    },
  },
  thief: {
    EN: ['Thief', "Steals a player's ability for one night."],
    RU: ['Вор', 'Крадёт у игрока способность на одну ночь.'],
    abilities: {
      steal: {
        EN: [
          'Steal',
          "Another player's ability does nothing tonight. Rob the Boss, and the gang attack nobody; robbing a Mafioso changes nothing. You have as many uses as there were Mafia at the deal.",
        ],
        RU: [
          'Кража',
          'Этой ночью способность другого игрока не сработает. Если обокрасть Босса, банда ни на кого не нападёт; кража у Мафиози ничего не меняет. Применений столько, сколько человек было в Мафии в начале игры.',
        ],
      },
    },
  },
};
