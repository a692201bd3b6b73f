import type { Draft } from '../../table/draft.js';
import type { Faction } from '../../table/vocabulary.js';

export const DEFAULT_SIZES = { min: 7, max: 20 };

/** N4: the seats of each faction are fixed, and the roles drawn. */
export function defaultRoles(draft: Draft): string[] {
  const size = draft.game.seats.length;
  const drawn = (faction: Faction, count: number, round = 1): string[] => {
    const options = draft.ruleset.roles.filter((role) => role.faction === faction).map(({ code }) => code);
    const picks = draft.draw({}, `${faction} roles ${round}`, options, count);
    // No role repeats until each has been drawn.
    return count > picks.length ? [...picks, ...drawn(faction, count - picks.length, round + 1)] : picks;
  };
  const evil = [...drawn('MAFIA', size < 12 ? 2 : 3), ...drawn('NEUTRAL', size < 10 ? 0 : 1)];
  return [...evil, ...drawn('LAW', size - evil.length)];
}
