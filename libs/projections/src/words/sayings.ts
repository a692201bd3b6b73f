import type { Lang } from '#words';

export type Occasion =
  'yes' | 'no' | 'suspects' | 'why' | 'cause' | 'saves' | 'fails' | 'marks' | 'idle' | 'stopped' | 'wins';

/** What an ability has to say for itself, where the general wording would tell less. */
export const SAYINGS: Readonly<Record<string, Partial<Record<Occasion, Partial<Record<Lang, string>>>>>> = {
  check: {
    yes: {
      EN: '{target} is Mafia',
      RU: '{target} состоит в Мафии',
    },
    no: {
      EN: '{target} is not Mafia',
      RU: '{target} не состоит в Мафии',
    },
  },
  confess: {
    yes: {
      EN: '{target} is sinful',
      RU: '{target} живёт во грехе',
    },
    no: {
      EN: '{target} is without sin',
      RU: '{target} живёт без греха',
    },
    why: {
      EN: 'The sinful are the Mafia, the Commissioner and the Courtesan.',
      RU: 'Грешны вся Мафия, Комиссар и Путана.',
    },
  },
  watch: {
    yes: {
      EN: '{target} left home tonight',
      RU: '{target} этой ночью выходит из дома',
    },
    no: {
      EN: '{target} was not seen leaving home',
      RU: '{target} этой ночью на улице не показывается',
    },
    why: {
      EN: 'Only the executor goes out, and a Doctor, Courtesan or Commissioner whose order goes ahead.',
      RU: 'Из дома выходят только исполнитель банды и Доктор, Путана или Комиссар, чей приказ не сорван.',
    },
    stopped: {
      EN: 'A Witness who is stopped sees nothing, whatever happens.',
      RU: 'Свидетель, которому помешали, не видит ничего, что бы ни случилось.',
    },
  },
  paranoia: {
    suspects: {
      EN: 'The gang came for you tonight, and you saw who: {targets}.',
      RU: 'Этой ночью за вами приходила банда. Вы разглядели исполнителя: это {targets}.',
    },
    why: {
      EN: "That is the gang's executor.",
      RU: 'Это исполнитель банды.',
    },
    saves: {
      EN: 'The Paranoid survives the first night of attacks.',
      RU: 'Первую ночь с нападением Параноик переживает.',
    },
    fails: {
      EN: "The Paranoid's one safe night was used up before.",
      RU: 'Единственная безопасная ночь Параноика уже позади.',
    },
    marks: {
      EN: '{target} has used up the one safe night.',
      RU: '{target} больше не может рассчитывать на свою осторожность: единственная безопасная ночь позади.',
    },
    stopped: {
      EN: 'Whoever comes, the Paranoid will not see them.',
      RU: 'Кто бы ни пришёл, Параноик его не увидит.',
    },
  },
  kill: {
    cause: {
      EN: "the gang's attack",
      RU: 'нападение банды',
    },
    stopped: {
      EN: 'With the Boss stopped, the gang attack nobody.',
      RU: 'Раз Боссу помешали, банда ни на кого не нападает.',
    },
  },
  appoint: {
    idle: {
      EN: 'But the gang attack nobody.',
      RU: 'Но банда ни на кого не нападает.',
    },
  },
  lure: {
    cause: {
      EN: 'being the client of {actor}, who was killed tonight',
      RU: 'свидание в ту самую ночь, когда от нападения гибнет {actor}',
    },
    saves: {
      EN: 'The target is not at home, but with the Courtesan.',
      RU: 'Цели нет дома: её увела Путана.',
    },
  },
  threat: {
    cause: {
      EN: "acting in spite of last night's Threat from {actor}",
      RU: 'действия вопреки вчерашней угрозе, её автор — {actor}',
    },
    idle: {
      EN: 'The target is of the Law, and notices nothing.',
      RU: 'Цель на стороне Закона и ничего не замечает.',
    },
  },
  bust: {
    cause: {
      EN: 'holding three or more cards when {actor} called Bust',
      RU: 'три карты или больше на руках, когда {actor} объявляет Баст',
    },
    idle: {
      EN: 'It catches nobody.',
      RU: 'Перебора ни у кого нет.',
    },
    why: {
      EN: 'It comes back because they passed to a player who went bust.',
      RU: 'Она возвращается, потому что Пас достался тому, у кого перебор.',
    },
  },
  'sawn-off': {
    cause: {
      EN: 'targeting {actor}, who was waiting with the Sawn-off Under the Table',
      RU: 'визит в ночь, когда {actor} держит Обрез под столом',
    },
    idle: {
      EN: 'Nobody of the Law comes.',
      RU: 'Никто из людей Закона не приходит.',
    },
  },
  'all-in': {
    cause: {
      EN: 'an All-in by {actor} with a wrong guess in it',
      RU: 'Ва-банк, который проигрывает {actor}',
    },
  },
  clues: {
    idle: {
      EN: 'The target lives through the night, so there are no clues.',
      RU: 'Цель переживёт эту ночь, так что улик не будет.',
    },
    why: {
      EN: 'They are drawn from the suspect list, less the one who asks.',
      RU: 'Их выбирает жребий из списка подозреваемых, откуда вычеркнут тот, кто спрашивает.',
    },
  },
  inquiry: {
    why: {
      EN: 'They are drawn from the suspect list, less the one who asks.',
      RU: 'Их выбирает жребий из списка подозреваемых, откуда вычеркнут тот, кто спрашивает.',
    },
  },
  kidnap: {
    idle: {
      EN: 'The target is wounded or confined, so tonight the Lair shelters nobody.',
      RU: 'Цель ранена или не на свободе, поэтому этой ночью логово пустует.',
    },
  },
  lair: {
    saves: {
      EN: 'The target is in the Secret Lair.',
      RU: 'Цель укрыта в Тайном логове.',
    },
    fails: {
      EN: 'The Lair shelters only a Genius who begins the night unhurt and free, and kidnaps nobody.',
      RU: 'Логово укрывает Гения, только если он встречает ночь без ран и на свободе и никого не похищает.',
    },
  },
  'finish-off': {
    saves: {
      EN: 'It does not hurt a Neutral.',
      RU: 'Нейтралам эта атака не вредит.',
    },
  },
  misere: {
    marks: {
      EN: 'From now on neither wounds nor bribes put {target} in Hospital.',
      RU: 'Отныне {target} не попадает в Госпиталь ни из-за ран, ни из-за взятки.',
    },
  },
  punish: {
    why: {
      EN: 'The target is of the Law, and their role is a guise of the one named.',
      RU: 'Цель на стороне Закона, а её роль есть среди личин названной.',
    },
  },
  croupier: {
    why: {
      EN: 'Cards give away those who hold, pass or play them.',
      RU: 'Карты выдают тех, кто их держит, передаёт или разыгрывает.',
    },
  },
  patrol: {
    why: {
      EN: 'One is drawn from the others who appear to be Mafia, if any do, and the rest at random.',
      RU: 'Одного жребий выбирает среди тех, кто выглядит как Мафия, если такие есть; остальные случайны.',
    },
  },
  MAFIA: {
    wins: {
      EN: 'The Mafia are at least half of the living, and no loner is left.',
      RU: 'Мафия составляет не меньше половины живых, а одиночек не осталось.',
    },
  },
  LAW: {
    wins: {
      EN: 'The Mafia and the Neutrals are all dead.',
      RU: 'В живых нет ни Мафии, ни Нейтралов.',
    },
  },
  TOWN: {
    wins: {
      EN: 'Neither the Mafia nor a Maniac is alive.',
      RU: 'В живых нет ни Мафии, ни Маньяка.',
    },
  },
  maniac: {
    wins: {
      EN: 'Too few are left to stop the Maniac.',
      RU: 'Живых слишком мало, чтобы остановить Маньяка.',
    },
  },
  genius: {
    wins: {
      EN: 'Night falls, and the Genius has five plans.',
      RU: 'Наступает ночь, а у Гения пять планов.',
    },
  },
  joker: {
    wins: {
      EN: 'The All-in was right.',
      RU: 'Ва-банк сыграл.',
    },
  },
};
