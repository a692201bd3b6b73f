import { type Facts, type Game, roleOf, type Ruleset, type Seat } from '#domain';
import { PROGRESS_EVENTS } from './listing.js';

/** A game evolved by these alone has its roles as dealt, and each seat's uses of its abilities. */
export const TALLY_EVENTS = [...PROGRESS_EVENTS, 'AbilityUsed'] as const satisfies readonly (keyof Facts)[];

/**
 * What one ended game adds to the statistics.
 *
 *     kind     code        count           hits
 *     role     a role      its seats       those that won
 *     faction  a faction   1               1 if a seat of it won
 *     ability  an ability  its uses        1
 *     outcome  an outcome  1               the phases played
 */
export interface Tally {
  /** Whose record it is part of. Empty: everybody's statistics. */
  readonly account: string;
  readonly kind: 'role' | 'faction' | 'ability' | 'outcome';
  readonly code: string;
  readonly count: number;
  readonly hits: number;
}

/** What statistics can be narrowed by. */
export interface Traits {
  readonly ruleset: string;
  readonly seats: number;
  readonly arranged: boolean;
  readonly bots: boolean;
  readonly abandoned: boolean;
}

export const traitsOf = ({ header: { ruleset, arranged }, seats, ending }: Game): Traits => ({
  ruleset,
  seats: seats.length,
  arranged,
  bots: seats.some(({ account }) => account === null),
  abandoned: ending?.outcome === 'ABANDONED',
});

/** None until the game ends, and none for one that ended in its lobby. */
export function talliesOf(ruleset: Ruleset, { seats, ending, phase, rolesInPlay }: Game): Tally[] {
  if (!ending || rolesInPlay.length === 0) return [];
  const wins = (group: readonly Seat[]): number => group.filter(({ number }) => ending.winners.includes(number)).length;
  const tally = (kind: Tally['kind'], code: string, count: number, hits: number, account = ''): Tally => {
    return { account, kind, code, count, hits };
  };
  const uses = seats.flatMap(({ spent }) => spent);
  return [
    tally('outcome', ending.outcome, 1, phase.index - 1),
    ...groups(seats, ({ role }) => role).map(([role, group]) => tally('role', role, group.length, wins(group))),
    ...groups(seats, ({ role }) => roleOf(ruleset, role).faction).map(([faction, group]) =>
      tally('faction', faction, 1, Math.min(1, wins(group))),
    ),
    ...groups(uses, ({ ability }) => ability).map(([ability, group]) => tally('ability', ability, group.length, 1)),
    ...seats.flatMap((seat) =>
      seat.account === null ? [] : [tally('role', seat.role, 1, wins([seat]), seat.account)],
    ),
  ];
}

const groups = <T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] =>
  [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
