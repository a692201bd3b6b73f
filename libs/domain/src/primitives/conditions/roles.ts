// Conditions on a seat's role.
import { z } from 'zod';
import { circleCode, flag, listOf, oneOrMore, roleCode, tagCode, teamCode } from '../../definition/terms.js';
import { type Role } from '../../table/ruleset.js';
import { condition, type ConditionPrimitive } from '../primitive.js';

export const faction = z.enum(['MAFIA', 'TOWN', 'LAW', 'NEUTRAL']);

function ofRole<Value>(
  name: string,
  about: string,
  example: string,
  schema: z.ZodType<Value>,
  matcher: (value: Value) => (role: Role) => boolean,
): ConditionPrimitive {
  return condition({
    name,
    about,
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
    'It has one of these roles.',
    '[cop, seer]',
    oneOrMore(roleCode),
    among(({ code }) => code),
  ),
  ofRole(
    'team',
    'It is on one of these teams.',
    'town',
    oneOrMore(teamCode),
    among(({ team }) => team.code),
  ),
  ofRole(
    'faction',
    'Its team is of one of these factions.',
    'NEUTRAL',
    oneOrMore(faction),
    among((role) => role.faction),
  ),
  ofRole(
    'circle',
    'It is in one of these circles.',
    'gang',
    oneOrMore(circleCode),
    among(({ circle }) => circle?.code),
  ),
  ofRole('tag', 'Its role has one of these tags.', 'steadfast', oneOrMore(tagCode), (value) => {
    const wanted = listOf(value);
    return ({ tags }) => tags.some((tag) => wanted.includes(tag));
  }),
  ofRole('hostile', 'Its team is hostile.', 'true', flag, (wanted) => (role) => role.team.hostile === wanted),
];
