import { fullHealth, type GameEvent, seatAt } from '#domain';
import { because, blow, deed } from './causes.js';
import { fixed, type Line, line, type Moment, type Narrations, type Remark, type Words } from './moment.js';

const SHELTERS: Readonly<Record<string, Words>> = {
  lure: fixed('The target is not at home, but with the Courtesan.', 'Цели нет дома: её увела Путана.'),
  lair: fixed('The target is in the Secret Lair.', 'Цель укрыта в Тайном логове.'),
  paranoia: fixed('The Paranoid survives the first night of attacks.', 'Первую ночь с нападением Параноик переживает.'),
  'finish-off': fixed('It does not hurt a Neutral.', 'Нейтралам эта атака не вредит.'),
};

const LASTING: Readonly<Record<string, (seat: number) => Words>> = {
  paranoia: (seat) => ({
    EN: (say) => `${say.name(seat)} has used up the one safe night.`,
    RU: (say) =>
      `${say.name(seat)} больше не может рассчитывать на свою осторожность: единственная безопасная ночь позади.`,
  }),
  misere: (seat) => ({
    EN: (say) => `From now on neither wounds nor bribes put ${say.name(seat)} in Hospital.`,
    RU: (say) => `Отныне ${say.name(seat)} не попадает в Госпиталь ни из-за ран, ни из-за взятки.`,
  }),
};

function attackStopped(event: GameEvent<'AttackStopped'>, moment: Moment): Line[] {
  const { rule, actor, seat, stoppedBy } = event;
  const [shield] = moment.all('Protected', (cover) => cover.seat === seat && cover.ability === stoppedBy);
  const protection = deed(shield ?? { actor: null, ability: stoppedBy });
  return line(
    rule,
    actor,
    [seat],
    {
      EN: (say) => `${say.name(seat)} comes to no harm. The danger: ${say.tell(blow(event))}.`,
      RU: (say) => `${say.name(seat)} уходит от удара. Источник опасности: ${say.tell(blow(event))}.`,
    },
    SHELTERS[stoppedBy] ?? {
      EN: (say) => `It is stopped by ${say.tell(protection)}.`,
      RU: (say) => `Спасает ${say.tell(protection)}.`,
    },
  );
}

/** Why a protection that the victim may have counted on did not help. */
function whyUnprotected(seat: number, moment: Moment): Remark {
  const { role, orders } = moment.seat(seat);
  if (moment.has('Protected', (shield) => shield.seat === seat)) {
    return fixed(
      'The target is protected, but only from attacks, and this is none.',
      'Цель под защитой, но та спасает только от атак, а это не атака.',
    );
  }
  if (role === 'paranoid')
    return fixed(
      "The Paranoid's one safe night was used up before.",
      'Единственная безопасная ночь Параноика уже позади.',
    );
  if (role !== 'genius' || moment.before.phase.kind !== 'NIGHT') return null;
  return orders.some(({ ability, targets }) => ability === 'kidnap' && !targets.includes(seat))
    ? fixed('The Lair was given up for a Kidnapping.', 'Логово этой ночью отдано под Похищение.')
    : fixed(
        'The Lair shelters only a Genius who begins the night unhurt and free.',
        'Логово укрывает Гения, только если он встречает ночь без ран и на свободе.',
      );
}

function damaged(event: GameEvent<'Damaged'>, moment: Moment): Line[] {
  const { rule, actor, seat, amount } = event;
  const [had, has] = [moment.seat(seat).health, seatAt(moment.after.seats, seat).health];
  const wound: Words =
    fullHealth(moment.before.header.settings) === 1
      ? {
          EN: (say) => `${say.name(seat)} is fatally hit.`,
          RU: (say) => `${say.name(seat)} получает смертельный удар.`,
        }
      : {
          EN: (say) => `${say.name(seat)} takes ${amount} damage: health ${had} → ${has}.`,
          RU: (say) => `${say.name(seat)} получает ${amount} урона, здоровье: ${had} → ${has}.`,
        };
  return line(rule, actor, [seat], wound, because(blow(event)), whyUnprotected(seat, moment));
}

function seatDied({ rule, seat, causes }: GameEvent<'SeatDied'>, moment: Moment): Line[] {
  const wounds = moment.all('Damaged', (wound) => wound.seat === seat);
  const damage = wounds.reduce((sum, { amount }) => sum + amount, 0);
  const weakened = moment.seat(seat).health === 0 && damage < fullHealth(moment.before.header.settings);
  return line(
    rule,
    causes[0]?.actor ?? null,
    [seat],
    { EN: (say) => `${say.name(seat)} dies.`, RU: (say) => `${say.name(seat)} погибает.` },
    because(...causes.map(blow)),
    weakened && fixed('Earlier wounds had not healed.', 'Прежние раны не успели зажить.'),
  );
}

function moved({ rule, seat, location }: GameEvent<'Moved'>, moment: Moment): Line[] {
  const { health, marks, location: from } = moment.seat(seat);
  const bribe = marks.find(({ ability }) => ability === 'bribe-hospital');
  const wounded = health < fullHealth(moment.before.header.settings);
  // The sentence has told of it.
  if (location === 'PRISON') return [];
  if (location === 'FREE') {
    return line(rule, null, [seat], {
      EN: (say) => `${say.name(seat)} leaves ${from === 'PRISON' ? 'Prison' : 'Hospital'}.`,
      RU: (say) => `${say.name(seat)} выходит из ${from === 'PRISON' ? 'Тюрьмы' : 'Госпиталя'}.`,
    });
  }
  return line(
    rule,
    null,
    [seat],
    {
      EN: (say) => `${say.name(seat)} goes to Hospital, ${wounded ? 'wounded' : 'though unhurt'}.`,
      RU: (say) => `${say.name(seat)} попадает в Госпиталь ${wounded ? 'с ранением' : 'без единой царапины'}.`,
    },
    bribe && (wounded ? fixed('A bribe holds them there too.', 'К тому же действует Взятка.') : because(deed(bribe))),
  );
}

export const HARM = {
  AttackStopped: attackStopped,
  Damaged: damaged,
  SeatDied: seatDied,
  Moved: moved,

  // Other marks are told when they take effect.
  Marked({ rule, actor, ability, seat }) {
    const words = LASTING[ability]?.(seat);
    return words ? line(rule, actor, [seat], words) : [];
  },

  MarkLifted: ({ rule, ability, seat }) =>
    line(rule, null, [seat], {
      EN: (say) => `${say.name(seat)} is no longer under the effect of ${say.use({ ability })}.`,
      RU: (say) => `${say.name(seat)} выходит из-под действия способности ${say.use({ ability })}.`,
    }),

  Healed: ({ rule, seat, health }) =>
    line(rule, null, [seat], {
      EN: (say) => `${say.name(seat)} has spent enough nights in Hospital, and is back at health ${health}.`,
      RU: (say) => `${say.name(seat)} заканчивает лечение в Госпитале, здоровье снова ${health}.`,
    }),

  Sentenced(event) {
    const { rule, actor, seat, until } = event;
    const sentence: Words = {
      EN: (say) =>
        `${say.name(seat)} is sent to Prison ${until === null ? 'for the rest of the game' : `until the end of ${say.phase(until)}`}.`,
      RU: (say) =>
        `${say.name(seat)} отправляется в Тюрьму ${until === null ? 'до конца игры' : `по ${say.phase(until)} включительно`}.`,
    };
    return line(rule, actor, [seat], sentence, because(deed(event)));
  },

  SentenceAverted: (event) =>
    line(event.rule, event.actor, [event.seat], {
      EN: (say) =>
        `${say.name(event.seat)} is framed tonight, and so escapes Prison in spite of ${say.tell(deed(event))}.`,
      RU: (say) => `${say.name(event.seat)} избегает Тюрьмы благодаря Замазе: не срабатывает ${say.tell(deed(event))}.`,
    }),

  SentenceLifted: ({ rule, seat }) =>
    line(rule, seat, [seat], {
      EN: (say) => `The sentence that ${say.name(seat)} was serving is void.`,
      RU: (say) => `${say.name(seat)} избавляется от прежнего срока.`,
    }),

  Exposed: ({ rule, seat, ability }) =>
    line(rule, seat, [], {
      EN: (say) => `Everybody learns that ${say.name(seat)} used the ${say.ability(ability)}.`,
      RU: (say) => `Все узнают, что ${say.name(seat)} пускает в ход ${say.use({ ability })}.`,
    }),
} satisfies Partial<Narrations>;
