import { ascending, type GameEvent, numbersOf } from '#domain';
import { because, deed } from './causes.js';
import { fixed, type Line, line, type Moment, type Narrations, type Narrator, type Words } from './moment.js';

type Tally = GameEvent<'VerdictReached'>['tally'];

const counts = (tally: Tally, say: Narrator): string =>
  tally
    .toSorted((a, b) => b.votes - a.votes)
    .map(({ seat, votes }) => `${say.name(seat)}: ${votes}`)
    .join(', ');

const isTied = (tally: Tally, seat: number): boolean => {
  const votes = tally.find((count) => count.seat === seat)?.votes;
  return tally.filter((count) => count.votes === votes).length > 1;
};

/** The day's ballots as everybody saw them, candidate by candidate. */
export function openBallots({ before: { seats } }: Moment): Line[] {
  const candidates = ascending(new Set(seats.flatMap(({ ballot }) => ballot ?? [])));
  return candidates.flatMap((candidate) => {
    const voters = numbersOf(seats.filter(({ ballot }) => ballot === candidate));
    return line('T10', null, [candidate], {
      EN: (say) => `${say.name(candidate)} gets ${say.count(voters.length, 'vote')}, from ${say.names(voters)}.`,
      RU: (say) => `${say.name(candidate)} получает ${say.count(voters.length, 'vote')}: ${say.names(voters)}.`,
    });
  });
}

function votesAdjusted(event: GameEvent<'VotesAdjusted'>, { before }: Moment): Line[] {
  const { rule, actor, ability, seat, change } = event;
  const silenced =
    ability === 'blackmail' && before.seats.find(({ marks }) => marks.some((mark) => mark.ability === ability));
  return line(
    rule,
    actor,
    silenced ? ascending(new Set([seat, silenced.number])) : [seat],
    {
      EN: (say) =>
        `In secret, ${say.count(Math.abs(change), 'vote')} ${Math.abs(change) === 1 ? 'is' : 'are'} ${change > 0 ? 'added against' : 'taken off'} ${say.name(seat)}.`,
      RU: (say) =>
        `${say.name(seat)} тайно ${change > 0 ? 'получает ещё' : 'теряет'} ${say.count(Math.abs(change), 'vote')}.`,
    },
    silenced && {
      EN: (say) => `The ballot of ${say.name(silenced.number)} does not count.`,
      RU: (say) => `${say.name(silenced.number)} голосует впустую.`,
    },
    because(deed(event)),
  );
}

function verdictReached({ rule, leader, tally }: GameEvent<'VerdictReached'>): Line[] {
  const count: Words = {
    EN: (say) => `The true count is ${counts(tally, say)}.`,
    RU: (say) => `Настоящий счёт — ${counts(tally, say)}.`,
  };
  if (leader === null) {
    const outcome = tally.some(({ votes }) => votes > 0)
      ? fixed('It is a tie, so nobody is condemned.', 'Голоса разделились поровну, приговора нет.')
      : fixed(
          'No vote stands against anybody, so nobody is condemned.',
          'Ни одного голоса ни против кого: приговора нет.',
        );
    return line(rule, null, [], tally.length > 0 && count, outcome);
  }
  return line(
    rule,
    null,
    [leader],
    count,
    isTied(tally, leader) && fixed('The tie is settled by lot.', 'Ничью решает жребий.'),
    {
      EN: (say) => `The vote goes against ${say.name(leader)}.`,
      RU: (say) => `Приговор получает ${say.name(leader)}.`,
    },
  );
}

function victimChosen({ rule, victim, tally }: GameEvent<'VictimChosen'>): Line[] {
  const count: Words = {
    EN: (say) => `The gang's count, with two votes for a Boss, is ${counts(tally, say)}.`,
    RU: (say) => `Счёт в банде (у Босса два голоса) — ${counts(tally, say)}.`,
  };
  if (victim === null) {
    return line(
      rule,
      null,
      [],
      count,
      fixed(
        'No ballot of a Boss settles the tie, so they attack nobody.',
        'Голос Босса эту ничью не решает, и банда ни на кого не нападает.',
      ),
    );
  }
  return line(
    rule,
    null,
    [victim],
    count,
    isTied(tally, victim) && fixed("The Boss's choice settles the tie.", 'Ничью решает выбор Босса.'),
    {
      EN: (say) => `The victim is ${say.name(victim)}.`,
      RU: (say) => `Жертва — ${say.name(victim)}.`,
    },
  );
}

export const VOTES = {
  VotesAdjusted: votesAdjusted,
  VerdictReached: verdictReached,
  VictimChosen: victimChosen,

  LeaderSpared: (event) =>
    line(
      event.rule,
      event.actor,
      [event.seat],
      {
        EN: (say) => `${say.name(event.seat)} is not executed.`,
        RU: (say) => `${say.name(event.seat)} избегает казни.`,
      },
      because(deed(event)),
    ),

  ExecutorChosen: ({ rule, seat, appointed }) =>
    line(rule, seat, [], {
      EN: (say) =>
        `${say.name(seat)} does the deed, ${appointed ? 'as the Boss ordered' : 'drawn from those who voted for the victim'}.`,
      RU: (say) =>
        `На дело идёт ${say.name(seat)}: так ${appointed ? 'велит Босс' : 'решает жребий среди голосовавших за жертву'}.`,
    }),
} satisfies Partial<Narrations>;
