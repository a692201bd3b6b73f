// Conditions on the state of a seat.
import { z } from 'zod';
import { abilityCode, bounds, counterCode, isWithin, listOf, oneOrMore, roleCode } from '../../definition/terms.js';
import { fullHealth } from '../../table/settings.js';
import { countOf } from '../../table/state.js';
import type { Phase } from '../../table/vocabulary.js';
import { seatWord, wordFor } from '../seat-words.js';
import { simple, yesOrNo } from './simple.js';

const moment = z.enum(['now', 'last-phase']);

/** The deal, which is phase 0, is no change. */
const wasAt = (when: z.infer<typeof moment>, phase: Phase, index: number | null): boolean =>
  index !== 0 && index === phase.index - (when === 'now' ? 0 : 1);

export const SEAT_CONDITIONS = [
  simple({
    name: 'is',
    example: 'self',
    schema: seatWord,
    holds: (word, phase, action, seat) => wordFor(word).select(phase, action).includes(seat),
    known: (word, { seat }, { number }) => word === 'everyone' || word === (number === seat ? 'self' : 'others'),
  }),
  yesOrNo(
    'alive',
    (phase, _, seat) => phase.seat(seat).alive,
    (_, { alive }) => alive,
  ),
  simple({
    name: 'died',
    example: 'now',
    schema: moment,
    holds: (when, phase, _, seat) => wasAt(when, phase.start.phase, phase.seat(seat).diedIn),
    known: (when, { phase }, { diedIn }) => wasAt(when, phase, diedIn),
  }),
  yesOrNo(
    'executed',
    (phase, _, seat) =>
      phase.seat(seat).executed ||
      (phase.harm.isDying(seat) && phase.harm.causesOf(seat).some(({ ability }) => ability === 'execution')),
  ),
  yesOrNo('dying', (phase, _, seat) => phase.harm.isDying(seat)),
  yesOrNo('wounded', (phase, _, seat) => phase.seat(seat).health < fullHealth(phase.start.header.settings)),
  simple({
    name: 'location',
    example: '[HOSPITAL, PRISON]',
    schema: oneOrMore(z.enum(['FREE', 'HOSPITAL', 'PRISON'])),
    holds: (places, phase, _, seat) => listOf(places).includes(phase.seat(seat).location),
    known: (places, _, { location }) => listOf(places).includes(location),
  }),
  simple({
    name: 'changed',
    example: 'last-phase',
    schema: moment,
    holds: (when, phase, _, seat) => wasAt(when, phase.start.phase, phase.seat(seat).toldIn),
    known: (when, { phase, toldIn, seat }, { number }) => number === seat && wasAt(when, phase, toldIn),
  }),
  simple({
    name: 'marked',
    example: 'douse',
    schema: abilityCode,
    holds: (ability, phase, _, seat) => phase.seat(seat).marks.some((mark) => mark.ability === ability),
  }),
  simple({
    name: 'markedBySelf',
    example: 'douse',
    schema: abilityCode,
    holds: (ability, phase, { self }, seat) =>
      phase.seat(seat).marks.some((mark) => mark.ability === ability && mark.actor === self),
  }),
  simple({
    name: 'counter',
    example: '{ name: revenge, atLeast: 1 }',
    schema: z.strictObject({ name: counterCode, ...bounds }),
    holds: (count, phase, _, seat) => isWithin(count, countOf(phase.seat(seat), count.name)),
  }),
  simple({
    name: 'cards',
    example: '{ atLeast: 1 }',
    schema: z.strictObject(bounds),
    holds: (count, phase, _, seat) => isWithin(count, countOf(phase.seat(seat), 'cards')),
    known: (count, { seat, cards }, { number }) => number === seat && isWithin(count, cards),
  }),
  simple({
    name: 'secondRole',
    example: 'cop',
    schema: roleCode,
    holds: (role, phase, _, seat) => phase.seat(seat).secondRole === role,
    known: (role, { seat, secondRole }, { number }) => number === seat && secondRole === role,
  }),
];
