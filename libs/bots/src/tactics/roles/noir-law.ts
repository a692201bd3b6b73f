import type { Guess } from '../../beliefs.js';
import { type Aim, at, certainty, type Tactics, ranked, type Score, suspicion, use } from '../tactic.js';

const SHOOTS_AT = 0.6;
const PUNISHES_AT = 0.55;
const ARRESTS_AT = 0.35;

/** A seat in Hospital is all but surely one wound from death. */
export const wounded: Score = (mind, seat) => Number(mind.seat(seat).location === 'HOSPITAL');

/** The Law looks for the evil; the others know their friends, and look for roles to name. */
const curiosity: Score = (mind, seat) =>
  mind.role.faction === 'LAW'
    ? Math.min(suspicion(mind, seat), 1 - suspicion(mind, seat))
    : 1 - certainty(mind, seat) - wounded(mind, seat) / 2;

/** Two guises of one seat tell more than one each of two. */
export const investigate = use('investigate', (mind, move) => {
  const [target] = ranked(mind, move, curiosity);
  return target === undefined ? undefined : { targets: Array<number>(move.targets.max).fill(target) };
});

/** A suspect beside a seat that it trusts. */
export const compare = use('compare', (mind, move) => {
  const [suspect] = ranked(mind, move, curiosity);
  const [trusted] = ranked(mind, move, (_, seat) => (seat === suspect ? -Infinity : -suspicion(mind, seat)));
  return suspect && trusted ? { targets: [suspect, trusted] } : undefined;
});

/** A dead suspect's role tells how many are left, and whether its accusers lied. */
const autopsyAbove = (least: number): Aim => at(curiosity, least);

const punish: Aim = (mind, move) => {
  const guess = (seat: number): Guess => mind.beliefs.likeliest(seat, ({ hostile }) => hostile);
  const [target] = ranked(mind, move, (_, seat) => guess(seat).chance, PUNISHES_AT);
  return target === undefined ? undefined : { targets: [target], roles: [guess(target).role] };
};

const guard = use(
  'guard',
  at((mind, seat) => (1 + 2 * wounded(mind, seat)) * (1 - suspicion(mind, seat))),
);

export const LAW: Tactics = {
  officer: [
    use(
      'revolver',
      at((mind, seat) => suspicion(mind, seat) + wounded(mind, seat) / 20, SHOOTS_AT),
    ),
    use('threat', at(suspicion)),
  ],
  criminalist: [use('autopsy', autopsyAbove(0.45)), compare, use('autopsy', autopsyAbove(0))],
  detective: [use('patrol'), use('clues', at(wounded))],
  policeman: [use('arrest', at(suspicion, ARRESTS_AT)), guard],
  vigilante: [use('punish', punish), investigate],
};
