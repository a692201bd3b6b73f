// What a bot makes of a role, from its profile alone.
import { has, type Purpose, type RoleProfile } from '#projections';

/** What each kind of ability adds to a role's worth. */
const WORTH: Partial<Record<Purpose, number>> = { investigate: 1, protect: 0.8, watch: 0.6, kill: 0.5, block: 0.3 };
const WORTH_OF_A_CHECK = 2;

/** It can tell at one look whether a seat is Mafia, so its word is worth the most. */
export const isChecker = ({ stance, abilities }: RoleProfile): boolean =>
  stance === 'town' && abilities.some(({ tellsSides }) => tellsSides);

const worths = new WeakMap<RoleProfile, number>();

/** What a role is worth to the town. */
export function worthOf(role: RoleProfile): number {
  if (role.stance !== 'town') return 0;
  const worth =
    worths.get(role) ??
    Object.entries(WORTH).reduce(
      (sum, [purpose, added]) => sum + (has(role, purpose as Purpose) ? added : 0),
      1 + (isChecker(role) ? WORTH_OF_A_CHECK : 0),
    );
  worths.set(role, worth);
  return worth;
}

/** It plays against the town, whether or not the town must be rid of it. */
export const isAgainstTheTown = ({ hostile, goals }: RoleProfile): boolean => hostile || goals.includes('helpHostile');
