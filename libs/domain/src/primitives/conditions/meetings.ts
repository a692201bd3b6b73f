// Conditions on what seats have done to one another in this phase: visits, attacks and ballots.
import type { ConditionName } from '../../definition/help.js';
import { abilityCode, flag } from '../../definition/terms.js';
import type { Resolution } from '../../engine/resolution.js';
import type { Role } from '../../table/ruleset.js';
import { condition, type ConditionPrimitive } from '../primitive.js';
import { seatWord, wordFor } from '../seat-words.js';
import { simple, yesOrNo } from './simple.js';

type Meets = (phase: Resolution, seat: number, others: readonly number[], apparent: boolean) => boolean;

function relation(name: ConditionName, meets: Meets): ConditionPrimitive {
  return condition({
    name,
    example: 'self',
    schema: () => seatWord,
    test(word, compiler) {
      const { apparent } = compiler;
      compiler.charge('tests', compiler.most(word));
      const { select } = wordFor(word);
      return (phase, action, seat) => meets(phase, seat, select(phase, action), apparent);
    },
  });
}

const canGoOut = ({ grants }: Role): boolean => grants.some(({ ability }) => ability.visits !== 'none');

const goesOut = condition({
  name: 'goesOut',
  example: 'true',
  schema: () => flag,
  test:
    (wanted, { apparent }) =>
    ({ orders }, _, seat) =>
      orders.outingsOf(seat, apparent).length > 0 === wanted,
  ofRole:
    (wanted, { apparent }) =>
    (role) =>
      canGoOut(role) && !(apparent && role.unseen) ? undefined : !wanted,
});

export const MEETING_CONDITIONS = [
  goesOut,
  relation('visited', ({ orders }, seat, hosts, apparent) =>
    orders.visitsOf(seat, apparent).some((host) => hosts.includes(host)),
  ),
  relation('visitedBy', ({ orders }, seat, guests, apparent) =>
    guests.some((guest) => orders.visitsOf(guest, apparent).includes(seat)),
  ),
  relation('attacked', (phase, seat, victims) =>
    victims.some((victim) => phase.harm.find(victim)?.attackers.has(seat)),
  ),
  relation('hurt', (phase, seat, victims) => victims.some((victim) => phase.harm.find(victim)?.hurtBy.has(seat))),
  yesOrNo('underAttack', ({ harm }, _, seat) => (harm.find(seat)?.attackers.size ?? 0) > 0),
  simple({
    name: 'savedBy',
    example: 'heal',
    schema: abilityCode,
    holds: (ability, { harm }, _, seat) => harm.find(seat)?.savedBy.has(ability) ?? false,
  }),
  relation('votedFor', ({ time, start }, seat, accused) =>
    accused.some((one) => time === 'DAY' && start.seats[seat - 1]?.ballot === one),
  ),
  yesOrNo('accused', ({ time, start }, _, seat) => time === 'DAY' && start.seats.some(({ ballot }) => ballot === seat)),
];
