// Conditions on what seats have done to one another in this phase: visits, attacks and ballots.
import { abilityCode, flag } from '../../definition/terms.js';
import type { Resolution } from '../../engine/resolution.js';
import type { Role } from '../../table/ruleset.js';
import { condition, type ConditionPrimitive } from '../primitive.js';
import { seatWord, wordFor } from '../seat-words.js';
import { simple, yesOrNo } from './simple.js';

type Meets = (phase: Resolution, seat: number, others: readonly number[], apparent: boolean) => boolean;

function relation(name: string, about: string, meets: Meets): ConditionPrimitive {
  return condition({
    name,
    about,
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
  about: 'It carries out an order that visits, even if only itself.',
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
  relation('visited', 'It visits one of these seats.', ({ orders }, seat, hosts, apparent) =>
    orders.visitsOf(seat, apparent).some((host) => hosts.includes(host)),
  ),
  relation('visitedBy', 'One of these seats visits it.', ({ orders }, seat, guests, apparent) =>
    guests.some((guest) => orders.visitsOf(guest, apparent).includes(seat)),
  ),
  relation(
    'attacked',
    'An attack of its own has found one of these seats, even if it did no harm.',
    (phase, seat, victims) => victims.some((victim) => phase.harm.find(victim)?.attackers.has(seat)),
  ),
  relation('hurt', 'An attack of its own has got through to one of these seats.', (phase, seat, victims) =>
    victims.some((victim) => phase.harm.find(victim)?.hurtBy.has(seat)),
  ),
  yesOrNo(
    'underAttack',
    'An attack has found it, even if it did no harm.',
    ({ harm }, _, seat) => (harm.find(seat)?.attackers.size ?? 0) > 0,
  ),
  simple({
    name: 'savedBy',
    about: "This ability's protection has stopped an attack on it.",
    example: 'heal',
    schema: abilityCode,
    holds: (ability, { harm }, _, seat) => harm.find(seat)?.savedBy.has(ability) ?? false,
  }),
  relation('votedFor', 'Its ballot today is for one of these seats.', ({ time, start }, seat, accused) =>
    accused.some((one) => time === 'DAY' && start.seats[seat - 1]?.ballot === one),
  ),
  yesOrNo(
    'accused',
    'At least one ballot today is for it.',
    ({ time, start }, _, seat) => time === 'DAY' && start.seats.some(({ ballot }) => ballot === seat),
  ),
];
