import type { Signal } from '@preact/signals';
import type { Move, View } from '../api/fragments.js';
import { draft } from '../stored.js';

/** What a form holds: by position, with gaps where nothing is picked. */
export interface Picks {
  readonly targets?: Record<number, number | undefined>;
  readonly roles?: Record<number, string | undefined>;
  readonly untracked?: string[];
  readonly text?: string;
  /** The order is on its way. */
  readonly sent?: boolean;
}

export type Use = Pick<Move, 'ability' | 'via'>;

export const keyOf = ({ ability, via }: Use): string => `${ability}.${via ?? ''}`;

const NOTHING: Picks = {};

export const picksOf = ({ gameId, phase, me }: View, use: Use): Signal<Picks> =>
  draft(`${gameId}.${phase.index}.${me?.seat}.${keyOf(use)}`, NOTHING);

/** Once an order is given, whatever was picked for its slot has been decided. */
export function clearPicks(view: View, given: Move): void {
  const rivals = given.slot === null ? [given] : (view.me?.moves.filter(({ slot }) => slot === given.slot) ?? []);
  for (const move of rivals) picksOf(view, move).value = NOTHING;
}

/** The moves whose form was begun and not sent. */
export const unsent = (view: View): Move[] =>
  view.me?.moves.filter((move) => {
    const { targets, roles, text, sent } = picksOf(view, move).value;
    return !sent && [...Object.values(targets ?? {}), ...Object.values(roles ?? {}), text].some(Boolean);
  }) ?? [];
