import type { Intent } from '#domain';
import type { Snapshot } from '#projections';

/** Uniform in [0, 1). */
export type Random = () => number;

/**
 * How many turns a bot takes in a phase before it gets ready. It is the same for every role,
 * so that a bot's timing tells nothing.
 */
export const TURNS = { NIGHT: 1, DAY: 2 } as const;

/** What a living seat does in its `turn` (from 1) of a phase, from what that seat knows and nothing else. */
export type Bot = (snapshot: Snapshot, turn: number, random: Random) => Intent[];

export const pick = <T>(items: readonly T[], random: Random): T | undefined =>
  items[Math.floor(random() * items.length)];
