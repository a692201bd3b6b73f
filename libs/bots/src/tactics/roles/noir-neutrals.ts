import { numbersOf } from '#domain';
import type { Guess } from '../../beliefs.js';
import { pick } from '../../bot.js';
import type { Mind } from '../../mind.js';
import { investigate, LAW, wounded } from './noir-law.js';
import { menace, surestShot, weakest } from './noir-mafia.js';
import {
  type Aim,
  at,
  certainty,
  cover,
  grudge,
  guessingAt,
  type Tactics,
  never,
  ranked,
  type Score,
  use,
  via,
  when,
} from '../tactic.js';

const BLOODBATH_AT = 0.6;
const ALL_IN_AT = { safe: 0.6, wounded: 0.3, outvoted: 0.05 };

const mystery: Score = (mind, seat) => 1 - certainty(mind, seat);

/** Five seats that it can best name, of which at most two were on any earlier list (N54). */
const informant: Aim = (mind, move) => {
  const guess = (seat: number): Guess => mind.beliefs.likeliest(seat, ({ faction }) => faction === 'LAW');
  const earlier = mind.knowledge.spent.filter(({ ability }) => ability === move.ability);
  const targets: number[] = [];
  for (const seat of ranked(mind, move, (_, seat) => guess(seat).chance)) {
    const fits = earlier.every(
      (list) => [...targets, seat].filter((named) => list.targets.includes(named)).length <= 2,
    );
    if (fits && targets.length < move.targets.max) targets.push(seat);
  }
  const expected = targets.reduce((sum, seat) => sum + guess(seat).chance, 0);
  return targets.length === move.targets.max && expected > 3
    ? { targets, roles: targets.map((seat) => guess(seat).role) }
    : undefined;
};

/** Cards go to the seats that it knows least; the dead need only one to show their guises (N67). */
const deal: Aim = (mind, move) => {
  const counts = mind.files.seats.map(({ cards }) => cards);
  const need: Score = (_, seat) =>
    mystery(mind, seat) / (1 + (counts[seat - 1] ?? 0) * (mind.seat(seat).alive ? 2 : 9));
  return { targets: ranked(mind, move, need).slice(0, move.targets.max) };
};

/** A role for every seat, the surest first, using each role as often as it was dealt; and the chance that all are right. */
function nameTheTable({ beliefs, knowledge }: Mind): { roles: string[]; chance: number } {
  const left = [...(knowledge.rolesInPlay ?? [])];
  const seats = numbersOf(knowledge.seats).sort((a, b) => beliefs.likeliest(b).chance - beliefs.likeliest(a).chance);
  const roles: string[] = [];
  let chance = 1;
  for (const seat of seats) {
    const guess = beliefs.likeliest(seat, ({ code }) => left.includes(code));
    chance *= guess.chance / (beliefs.expect(seat, ({ code }) => Number(left.includes(code))) || 1);
    roles[seat - 1] = guess.role;
    left.splice(left.indexOf(guess.role), 1);
  }
  return { roles, chance };
}

/** A wrong guess is fatal, so it waits until it knows, or until waiting is as fatal. */
const allIn: Aim = (mind) => {
  const { roles, chance } = nameTheTable(mind);
  const { safe, outvoted } = ALL_IN_AT;
  const needed = mind.leads(mind.me) ? outvoted : wounded(mind, mind.me) ? ALL_IN_AT.wounded : safe;
  return chance > needed ? { roles } : undefined;
};

export const NEUTRALS: Tactics = {
  maniac: [
    use('double-life', ({ random }) => ({ roles: [pick(['criminalist', 'detective', 'policeman'], random) ?? ''] })),
    ...via('double-life', ...['criminalist', 'detective', 'policeman'].flatMap((role) => LAW[role] ?? [])),
    use('masquerade', cover),
    use(
      'stalk',
      at((mind, seat) => mystery(mind, seat) - wounded(mind, seat)),
    ),
    use('bloodbath', guessingAt(surestShot, BLOODBATH_AT)),
    use('assault', at(weakest)),
    use('bloodbath', guessingAt(surestShot)),
  ],
  genius: [
    use('bribe-prison', at(grudge, 0)),
    use('bug', guessingAt(mystery)),
    never('kidnap'),
    never('bribe-hospital'),
    use('informant', informant),
    // A plan is gained if the target leads tomorrow's vote.
    use(
      'propaganda',
      at((mind, seat) => mind.hearsay.accusersOf(seat).length + mind.beliefs.hostile(seat) - menace(mind, seat)),
    ),
  ],
  joker: [
    use('all-in', allIn),
    use('deal', deal),
    use('hit'),
    never('bust'),
    ...via(
      'bank',
      when(({ knowledge }) => knowledge.cards > 1, investigate),
    ),
  ],
};
