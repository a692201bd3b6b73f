// Conditions on a seat's role.
import { z } from 'zod';
import type { ConditionName } from '../../definition/help.js';
import { circleCode, flag, listOf, oneOrMore, roleCode, tagCode, teamCode } from '../../definition/terms.js';
import { type Role } from '../../table/ruleset.js';
import { condition, type ConditionPrimitive } from '../primitive.js';

export const faction = z.enum(['MAFIA', 'TOWN', 'LAW', 'NEUTRAL']);

function ofRole<Value>(
  name: ConditionName,
  example: string,
  schema: z.ZodType<Value>,
  matcher: (value: Value) => (role: Role) => boolean,
): ConditionPrimitive {
  return condition({
    name,
    example,
    aboutRole: true,
    schema: () => schema,
    ofRole: matcher,
    test(value, { apparent }) {
      const matches = matcher(value);
      return (phase, _, seat) => matches(apparent ? phase.appearanceOf(seat) : phase.roleOf(seat));
    },
    known(value, { ruleset }) {
      const matches = matcher(value);
      return ({ seat, role, briefing }, { number, alive, shownRole }) => {
        const told = number === seat ? role : ((alive ? null : shownRole) ?? briefing[number]);
        const known = ruleset.rolesByCode.get(told ?? '');
        return known !== undefined && matches(known);
      };
    },
  });
}

const among =
  (read: (role: Role) => string | undefined) =>
  (value: string | readonly string[]): ((role: Role) => boolean) => {
    const wanted = new Set<string | undefined>(listOf(value));
    return (role) => wanted.has(read(role));
  };

export const ROLE_CONDITIONS = [
  ofRole(
    'role',
    '[cop, seer]',
    oneOrMore(roleCode),
    among(({ code }) => code),
  ),
  ofRole(
    'team',
    'town',
    oneOrMore(teamCode),
    among(({ team }) => team.code),
  ),
  ofRole(
    'faction',
    'NEUTRAL',
    oneOrMore(faction),
    among((role) => role.faction),
  ),
  ofRole(
    'circle',
    'gang',
    oneOrMore(circleCode),
    among(({ circle }) => circle?.code),
  ),
  ofRole('tag', 'steadfast', oneOrMore(tagCode), (value) => {
    const wanted = listOf(value);
    return ({ tags }) => tags.some((tag) => wanted.includes(tag));
  }),
  ofRole('hostile', 'true', flag, (wanted) => (role) => role.team.hostile === wanted),
];
