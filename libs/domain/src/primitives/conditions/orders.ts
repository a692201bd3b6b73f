// Conditions on orders and guesses.
import { z } from 'zod';
import { abilityCode, MAX_SEATS, whole } from '../../definition/terms.js';
import type { Action } from '../../engine/action.js';
import { isCardPlay } from '../../engine/orders.js';
import type { Resolution } from '../../engine/resolution.js';
import { usesOf } from '../../table/knowledge.js';
import { worksConfined } from '../../table/moves.js';
import { guisesOf } from '../../table/ruleset.js';
import { simple, yesOrNo } from './simple.js';

/** The seat that an order's i-th role is a guess at. With no targets, it has a guess for every seat. */
const guessedSeat = ({ targets }: Action, i: number): number | undefined => (targets.length > 0 ? targets[i] : i + 1);

function isRight(phase: Resolution, action: Action, i: number): boolean {
  const [seat, role] = [guessedSeat(action, i), action.roles[i]];
  return seat !== undefined && role !== undefined && phase.guess(action, seat, role);
}

export const ORDER_CONDITIONS = [
  simple({
    name: 'ordered',
    example: 'kill',
    schema: abilityCode,
    holds: (ability, { orders }, _, seat) => orders.of(seat).some((play) => play.ability === ability),
    known: (ability, { seat, others }, { number }) =>
      number === seat && others.some((order) => order.ability === ability),
  }),
  simple({
    name: 'used',
    example: 'reveal',
    schema: abilityCode,
    holds: (ability, phase, _, seat) => usesOf(phase.seat(seat), ability).length > 0,
    known: (ability, situation, { number }) => number === situation.seat && usesOf(situation, ability).length > 0,
  }),
  simple({
    name: 'namedIn',
    example: 'heal',
    schema: abilityCode,
    holds: (ability, { orders }, { self }, seat) =>
      orders.of(self).some((play) => play.ability === ability && play.targets.includes(seat)),
  }),
  yesOrNo('blocked', ({ orders }, _, seat) => orders.blocked.has(seat)),
  yesOrNo('guessed', (phase, action, seat) =>
    isRight(phase, action, action.roles.length > 1 ? Math.max(0, action.targets.indexOf(seat)) : 0),
  ),
  simple({
    name: 'rightGuesses',
    example: 'all',
    schema: z.union([whole(1, MAX_SEATS), z.enum(['all'])]),
    holds: (wanted, phase, action) =>
      action.roles.filter((_, i) => isRight(phase, action, i)).length >=
      (wanted === 'all' ? Math.max(1, action.roles.length) : wanted),
  }),
  yesOrNo('resemblesGuess', (phase, action, seat) =>
    guisesOf(phase.start.header.settings, action.roles[0] ?? '').includes(phase.seat(seat).role),
  ),
  yesOrNo(
    'actsConfined',
    ({ orders }, { self }) => orders.actsConfined(self),
    ({ confined }) => confined,
  ),
  yesOrNo('exerts', ({ orders }, _, seat) =>
    orders.of(seat).some((play) => !isCardPlay(play) && !worksConfined({ ability: play.used, via: play.lender })),
  ),
];
