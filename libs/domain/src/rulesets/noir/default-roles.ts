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
export const NOIR_QUOTAS: ReadonlyMap<number, readonly Quota[]> = new Map(
  Array.from({ length: 14 }, (_, i) => table(i + 7, i < 5 ? 2 : 3, Array<number>(5).fill(Math.ceil((i + 5) / 5)))),
);

export const DEFAULT_SIZES = { min: 7, max: 20 };

export const defaultRoles = (draft: Draft): string[] =>
  (NOIR_QUOTAS.get(draft.game.seats.length) ?? []).flatMap(({ faction, seats, deck }) =>
    draft.draw({}, `${faction} roles`, deck, seats),
  );
