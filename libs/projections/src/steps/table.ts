import { type Game, type GameEvent, living, numbersOf, roleOf, type Ruleset, seatAt } from '#domain';
import { personaName } from '../words/glossary.js';
import { fixed, inBoth, type Line, line, type Moment, type Narrations, type Remark, type Words } from './moment.js';
import { standingOrders } from './orders.js';
import { openBallots } from './votes.js';

const PHASE_ENDS = {
  DEADLINE: { EN: 'time is up', RU: 'время вышло' },
  READY: { EN: 'everybody is ready', RU: 'все готовы' },
  MODERATOR: { EN: 'the moderator ends it', RU: 'так решает ведущий' },
};

/** What won a game, by the winner's side or, for a Neutral, role. */
const GROUNDS: Readonly<Record<string, Words>> = {
  MAFIA: fixed(
    'The Mafia are at least half of the living, and no loner is left.',
    'Мафия составляет не меньше половины живых, а одиночек не осталось.',
  ),
  LAW: fixed('The Mafia and the Neutrals are all dead.', 'В живых нет ни Мафии, ни Нейтралов.'),
  TOWN: fixed('Neither the Mafia nor a Maniac is alive.', 'В живых нет ни Мафии, ни Маньяка.'),
  maniac: fixed('Too few are left to stop the Maniac.', 'Живых слишком мало, чтобы остановить Маньяка.'),
  genius: fixed('Night falls, and the Genius has five plans.', 'Наступает ночь, а у Гения пять планов.'),
  joker: fixed('The All-in was right.', 'Ва-банк сыграл.'),
};

function rolesDealt({ rule, roles, toldRoles }: GameEvent<'RolesDealt'>, { before }: Moment): Line[] {
  const how = before.setup.fixedDeal
    ? fixed('The moderator has fixed the deal:', 'Роли раскладывает ведущий:')
    : fixed('The roles are shuffled and dealt:', 'Роли перетасованы и розданы:');
  const deceived = numbersOf(before.seats).filter((seat) => seatAt(roles, seat) !== seatAt(toldRoles, seat));
  return line(
    rule,
    null,
    [],
    how,
    inBoth((say) => `${say.roll(roles.map((role) => say.role(role)))}.`),
    ...deceived.map((seat): Words => ({
      EN: (say) => `${say.name(seat)} is told that they are ${say.aRole(seatAt(toldRoles, seat))}.`,
      RU: (say) => `${say.name(seat)} пока считает, что играет роль ${say.quote(say.role(seatAt(toldRoles, seat)))}.`,
    })),
  );
}

function claimed({ rule, seat, about, role, faction }: GameEvent<'Claimed'>, moment: Moment): Line[] {
  const { ruleset } = moment;
  const fits = (held: string): boolean => held === role || roleOf(ruleset, held).faction === faction;
  const subject = moment.seat(about);
  const known = about === seat ? subject.toldRole : moment.seat(seat).briefing[about];
  const verdict = (): Words => {
    if (fits(subject.role)) return fixed('That is true.', 'Это правда.');
    if (known === undefined) return fixed('That is false: a lie, or a mistake.', 'Это неправда: ложь или ошибка.');
    return fits(known)
      ? fixed('That is false, though they believe it.', 'Это неправда, хоть и сказано искренне.')
      : fixed('That is a lie.', 'Это ложь.');
  };
  const words: Words = {
    EN: (say) =>
      `${say.name(seat)} claims ${about === seat ? 'to be' : `that ${say.name(about)} is`} ${faction ? say.side(faction) : say.aRole(role ?? '')}.`,
    RU: (say) =>
      `${say.name(seat)} заявляет: «${about === seat ? 'Я' : say.name(about)} ${faction ? say.side(faction) : `— ${say.role(role ?? '')}`}».`,
  };
  return line(rule, seat, [about], words, verdict());
}

function whyWon(ruleset: Ruleset, game: Game, winners: readonly number[]): Remark[] {
  const alone = living(game).length === 1 && winners.length === 1;
  const grounds = winners.map((winner) => {
    const { role, alive } = seatAt(game.seats, winner);
    const { faction } = roleOf(ruleset, role);
    if (faction !== 'NEUTRAL') return GROUNDS[faction];
    return alone && alive ? fixed('Nobody else is alive.', 'Больше в живых никого нет.') : GROUNDS[role];
  });
  return [...new Set(grounds)];
}

function ending({ rule, outcome, winners }: GameEvent<'GameEnded'>, moment: Moment): Remark[] {
  const { before } = moment;
  const roles = before.seats.map(({ role }) => role);
  if (outcome === 'WON')
    return [inBoth((say) => say.plainly.victory(winners, roles)), ...whyWon(moment.ruleset, before, winners)];
  if (outcome === 'DRAW') return [fixed('Nobody is left alive: a draw.', 'В живых не осталось никого: ничья.')];
  if (outcome === 'TIMEOUT')
    return [
      fixed('The last day has passed with no winner: a draw.', 'Последний день прошёл, а победителя нет: ничья.'),
    ];
  if (rule === 'T19') return [fixed('The admin ends the game.', 'Администратор прерывает игру.')];
  return moment.has('PhaseEnded')
    ? [fixed('The game is abandoned: every living player has left.', 'Игра прервана: все живые игроки ушли.')]
    : [
        fixed(
          'The game is abandoned: its people have left, or been silent for 24 hours.',
          'Игра прервана: участники ушли или молчат уже сутки.',
        ),
      ];
}

function gameEnded(event: GameEvent<'GameEnded'>, moment: Moment): Line[] {
  const unresolved = fixed(
    'The game ends before the order takes effect.',
    'Игра заканчивается раньше, чем приказ исполнен.',
  );
  const survivors = moment.before.phase.index === 0 ? [] : numbersOf(living(moment.before));
  return [
    ...(moment.has('PhaseEnded') ? [] : standingOrders(moment, unresolved)),
    ...line(
      event.rule,
      null,
      event.winners,
      ...ending(event, moment),
      survivors.length > 0 && {
        EN: (say) => `Still alive: ${say.names(survivors)}.`,
        RU: (say) => `В живых: ${say.names(survivors)}.`,
      },
    ),
  ];
}

export const TABLE = {
  RolesDealt: rolesDealt,
  Claimed: claimed,
  GameEnded: gameEnded,

  PersonasGiven: ({ rule, personas }) =>
    line(
      rule,
      null,
      [],
      fixed('Personas are drawn, with no regard to roles:', 'Явные роли выбирает жребий, независимо от тайных:'),
      inBoth((say) => `${say.roll(personas.map((persona) => personaName(persona, say.lang)))}.`),
    ),

  RolesAnnounced({ rule, seats }) {
    if (seats === null)
      return line(
        rule,
        null,
        [],
        fixed('Everybody is told which roles are in play.', 'Все узнают, какие роли есть в игре.'),
      );
    return seats.flatMap((seat) =>
      line(rule, null, [seat], {
        EN: (say) => `${say.name(seat)} is told which roles are in play.`,
        RU: (say) => `${say.name(seat)} узнаёт, какие роли есть в игре.`,
      }),
    );
  },

  Briefed({ rule, seat, on }) {
    const others = on.map((other) => other.seat);
    return line(rule, seat, others, {
      EN: (say) => `${say.name(seat)} is told of ${say.names(others)}.`,
      RU: (say) => `${say.name(seat)} узнаёт своих: ${say.names(others)}.`,
    });
  },

  PhaseEnded({ rule, reason }, moment) {
    const { index, kind } = moment.before.phase;
    return [
      ...line(rule, null, [], {
        EN: (say) => `${say.phase(index)} is over: ${PHASE_ENDS[reason].EN}.`,
        RU: (say) => `Заканчивается ${say.phase(index)}: ${PHASE_ENDS[reason].RU}.`,
      }),
      ...standingOrders(moment),
      ...(kind === 'DAY' ? openBallots(moment) : []),
    ];
  },

  Denounced: ({ rule, seat, accused }) =>
    line(rule, seat, [accused], {
      EN: (say) => `Everybody learns that ${say.plainly.name(seat)} is the Priest, who hears no more confessions.`,
      RU: (say) => `Все узнают, что ${say.plainly.name(seat)} — Священник. Исповедей больше не будет.`,
    }),

  RoleAssumed: ({ rule, seat, role }, moment) =>
    line(
      rule,
      seat,
      [],
      role === moment.seat(seat).role
        ? {
            EN: (say) =>
              `The Boss is dead, so ${say.name(seat)} learns the truth, and has the next phase in which to succeed.`,
            RU: (say) =>
              `Босс мёртв, поэтому ${say.name(seat)} узнаёт правду о себе и в следующую фазу может принять наследство.`,
          }
        : {
            EN: (say) => `${say.name(seat)} becomes ${say.aRole(role)}.`,
            RU: (say) => `${say.name(seat)} получает новую роль: ${say.role(role)}.`,
          },
    ),

  RulingMade: ({ rule, seat, ruling }) =>
    line(rule, null, [seat], {
      EN: (say) =>
        `The moderator rules that ${say.name(seat)} is ${ruling === 'REMOVE' ? 'removed' : 'poisoned'} when the phase ends.`,
      RU: (say) =>
        `Ведущий решает: в конце фазы ${say.name(seat)} ${ruling === 'REMOVE' ? 'выбывает из игры' : 'получает дозу яда'}.`,
    }),

  AdminLooked: ({ rule, seat }) =>
    seat === null
      ? line(
          rule,
          null,
          [],
          fixed('The admin reads the audit of the running game.', 'Администратор читает разбор идущей игры.'),
        )
      : line(rule, null, [seat], {
          EN: (say) => `The admin looks at what ${say.name(seat)} sees.`,
          RU: (say) => `Администратор смотрит, что видит ${say.name(seat)}.`,
        }),

  PlayerLeft: ({ rule, seat, idle }) =>
    line(rule, seat, [], {
      EN: (say) =>
        `${say.name(seat)} ${idle ? 'has let two days run out in silence, and counts as having left' : 'leaves'}. The seat stays in play.`,
      RU: (say) =>
        `${say.name(seat)} ${idle ? 'молчит два дня подряд — это считается уходом' : 'уходит'}. Место остаётся в игре.`,
    }),

  PlayerReturned: ({ rule, seat }) =>
    line(rule, seat, [], {
      EN: (say) => `${say.name(seat)} is back.`,
      RU: (say) => `${say.name(seat)} возвращается в игру.`,
    }),

  SeatHanded: ({ rule, seat, account, name }, { read }) =>
    line(rule, null, [seat], {
      EN: (say) => `The seat of ${say.name(seat)} is handed to ${account === null ? 'a bot, ' : ''}${read(name)}.`,
      RU: (say) => `${say.name(seat)} уступает место: дальше играет ${account === null ? 'бот ' : ''}${read(name)}.`,
    }),
} satisfies Partial<Narrations>;
