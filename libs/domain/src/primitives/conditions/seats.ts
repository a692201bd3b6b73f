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
    about: 'It is one of these seats.',
    example: 'self',
    schema: seatWord,
    holds: (word, phase, action, seat) => wordFor(word).select(phase, action).includes(seat),
    known: (word, { seat }, { number }) => word === 'everyone' || word === (number === seat ? 'self' : 'others'),
  }),
  yesOrNo(
    'alive',
    'It lives. A seat that is killed lives until the step `deaths`.',
    (phase, _, seat) => phase.seat(seat).alive,
    (_, { alive }) => alive,
  ),
  simple({
    name: 'died',
    about: 'It died in this phase (`now`), or in the one before (`last-phase`).',
    example: 'now',
    schema: moment,
    holds: (when, phase, _, seat) => wasAt(when, phase.start.phase, phase.seat(seat).diedIn),
    known: (when, { phase }, { diedIn }) => wasAt(when, phase, diedIn),
  }),
  yesOrNo(
    'executed',
    'It is dead by the vote, or is dying by it.',
    (phase, _, seat) =>
      phase.seat(seat).executed ||
      (phase.harm.isDying(seat) && phase.harm.causesOf(seat).some(({ ability }) => ability === 'execution')),
  ),
  yesOrNo('dying', 'It will die when the deaths come.', (phase, _, seat) => phase.harm.isDying(seat)),
  yesOrNo(
    'wounded',
    'It is below full health.',
    (phase, _, seat) => phase.seat(seat).health < fullHealth(phase.start.header.settings),
  ),
  simple({
    name: 'location',
    about: 'It is in one of these places: `FREE`, `HOSPITAL`, `PRISON`.',
    example: '[HOSPITAL, PRISON]',
    schema: oneOrMore(z.enum(['FREE', 'HOSPITAL', 'PRISON'])),
    holds: (places, phase, _, seat) => listOf(places).includes(phase.seat(seat).location),
    known: (places, _, { location }) => listOf(places).includes(location),
  }),
  simple({
    name: 'changed',
    about: 'It was told of a new role in this phase (`now`), or in the one before (`last-phase`).',
    example: 'last-phase',
    schema: moment,
    holds: (when, phase, _, seat) => wasAt(when, phase.start.phase, phase.seat(seat).toldIn),
    known: (when, { phase, toldIn, seat }, { number }) => number === seat && wasAt(when, phase, toldIn),
  }),
  simple({
    name: 'marked',
    about: "It bears this ability's mark, whoever left it.",
    example: 'douse',
    schema: abilityCode,
    holds: (ability, phase, _, seat) => phase.seat(seat).marks.some((mark) => mark.ability === ability),
  }),
  simple({
    name: 'markedBySelf',
    about: "It bears this ability's mark, and `self` left it.",
    example: 'douse',
    schema: abilityCode,
    holds: (ability, phase, { self }, seat) =>
      phase.seat(seat).marks.some((mark) => mark.ability === ability && mark.actor === self),
  }),
  simple({
    name: 'counter',
    about: 'Its counter of that `name` stands at `atLeast` and `atMost` so much.',
    example: '{ name: revenge, atLeast: 1 }',
    schema: z.strictObject({ name: counterCode, ...bounds }),
    holds: (count, phase, _, seat) => isWithin(count, countOf(phase.seat(seat), count.name)),
  }),
  simple({
    name: 'cards',
    about: 'It holds `atLeast` and `atMost` so many cards. `cards` is the one counter that may limit an order.',
    example: '{ atLeast: 1 }',
    schema: z.strictObject(bounds),
    holds: (count, phase, _, seat) => isWithin(count, countOf(phase.seat(seat), 'cards')),
    known: (count, { seat, cards }, { number }) => number === seat && isWithin(count, cards),
  }),
  simple({
    name: 'secondRole',
    about: 'It has taken this second role.',
    example: 'cop',
    schema: roleCode,
    holds: (role, phase, _, seat) => phase.seat(seat).secondRole === role,
    known: (role, { seat, secondRole }, { number }) => number === seat && secondRole === role,
  }),
];
