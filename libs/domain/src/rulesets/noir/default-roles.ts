import type { Draft } from '../../table/draft.js';
import type { Faction } from '../../table/vocabulary.js';

/** A faction's seats, and the deck that their roles are drawn from. */
export interface Quota {
  readonly faction: Faction;
  readonly seats: number;
  readonly deck: readonly string[];
}

const MAFIA = ['boss', 'killer', 'agent'];
const LAW = ['officer', 'criminalist', 'detective', 'policeman', 'vigilante'];

/** `law` has the copies of each of the Law's roles in its deck. One Neutral is drawn, if any are listed. */
function table(size: number, mafia: number, law: readonly number[], ...neutrals: string[]): [number, Quota[]] {
  const loners = Math.min(1, neutrals.length);
  const deck = LAW.flatMap((role, i) => Array<string>(law[i] ?? 0).fill(role));
  return [
    size,
    [
      { faction: 'MAFIA', seats: mafia, deck: MAFIA },
      { faction: 'NEUTRAL', seats: loners, deck: neutrals },
      { faction: 'LAW', seats: size - mafia - loners, deck },
    ],
  ];
}

/** N4, by size. These are public; docs/balance.md has how they play. */
export const NOIR_QUOTAS: ReadonlyMap<number, readonly Quota[]> = new Map([
  table(7, 2, [1, 2, 2, 1, 4]),
  table(8, 2, [1, 2, 1, 1, 3], 'genius'),
  table(9, 2, [3, 2, 2, 3, 1]),
  table(10, 2, [3, 1, 1, 3, 1]),
  table(11, 3, [1, 2, 1, 1, 5], 'genius'),
  table(12, 3, [2, 2, 2, 1, 4]),
  table(13, 3, [2, 3, 3, 2, 4]),
  table(14, 3, [2, 4, 3, 2, 4]),
  table(15, 3, [3, 3, 3, 3, 3]),
  table(16, 3, [4, 3, 3, 4, 3]),
  table(17, 3, [5, 3, 3, 5, 3]),
  table(18, 3, [5, 3, 3, 5, 3], 'maniac'),
  table(19, 3, [6, 2, 2, 6, 3], 'joker'),
  table(20, 3, [6, 2, 2, 6, 3], 'joker'),
]);

export const DEFAULT_SIZES = { min: 7, max: 20 };

export const defaultRoles = (draft: Draft): string[] =>
  (NOIR_QUOTAS.get(draft.game.seats.length) ?? []).flatMap(({ faction, seats, deck }) =>
    draft.draw({}, `${faction} roles`, deck, seats),
  );
