// Conditions on the game as a whole. Everybody knows these.
import { z } from 'zod';
import type { ConditionName } from '../../definition/help.js';
import { bounds, isWithin, whole } from '../../definition/terms.js';
import type { Knowledge } from '../../table/knowledge.js';
import type { ConditionPrimitive } from '../primitive.js';
import { simple } from './simple.js';

type Table = Pick<Knowledge, 'phase' | 'seats' | 'settings'>;

const ofTable = <Value>(
  name: ConditionName,
  example: string,
  schema: z.ZodType<Value>,
  holds: (value: Value, table: Table) => boolean,
): ConditionPrimitive =>
  simple({
    name,
    example,
    schema,
    holds: (value, { start: { phase, seats, header } }) => holds(value, { phase, seats, settings: header.settings }),
    known: holds,
  });

export const switchName = z.enum(['executor', 'prisonersVote', 'revealRolesOnDeath']);

export const TABLE_CONDITIONS = [
  ofTable('phase', 'DAY', z.enum(['NIGHT', 'DAY']), (kind, { phase }) => phase.kind === kind),
  ofTable('round', '{ atLeast: 3 }', z.strictObject(bounds), (range, { phase }) => isWithin(range, phase.number)),
  ofTable('evenRound', 'true', z.boolean(), (wanted, { phase }) => (phase.number % 2 === 0) === wanted),
  ofTable(
    'quietNights',
    '2',
    whole(1, 100),
    (nights, { phase: { number }, seats }) =>
      number > nights &&
      !seats.some(({ diedIn }) => {
        const night = ((diedIn ?? 0) + 1) / 2;
        return Number.isInteger(night) && night < number && night >= number - nights;
      }),
  ),
  ofTable('setting', 'revealRolesOnDeath', switchName, (name, { settings }) => settings[name] === true),
];
