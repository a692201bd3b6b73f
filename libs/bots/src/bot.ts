import type { Intent } from '#domain';
import type { Snapshot } from '#projections';

/** Uniform in [0, 1). */
export type Random = () => number;

/** The turns that a bot takes in a phase before it gets ready. Every role takes them all, so timing tells nothing. */
export const TURNS = {
  NIGHT: ['order', 'rally'],
  DAY: ['speak', 'vote', 'defend', 'settle'],
} as const;

export type Turn = (typeof TURNS)[keyof typeof TURNS][number];

/** What a living seat does in a turn, from what that seat knows and nothing else. */
export type Bot = (snapshot: Snapshot, turn: Turn, random: Random) => Intent[];

export const pick = <T>(items: readonly T[], random: Random): T | undefined =>
  items[Math.floor(random() * items.length)];
