import { createHash, createHmac } from 'node:crypto';
import { ascending } from './vocabulary.js';

/** Names one draw of a game, so that no draw shifts or repeats another (T17). */
export type DrawLabel = readonly [
  phase: number,
  actor: number | null,
  ability: string | null,
  via: string | null,
  about: number | null,
  purpose: string,
];

const RANGE = 2 ** 32;

const sha256 = (value: unknown): Buffer => createHash('sha256').update(JSON.stringify(value)).digest();

export const commitmentOf = (gameId: string, salt: string, seed: string): string =>
  sha256([gameId, salt, seed]).toString('hex');

export const drawKey = (seed: string, entropies: readonly (string | null)[]): Buffer => sha256([seed, entropies]);

/** Picks `count` of the candidates, or all of them if there are fewer, in the order drawn. */
export function draw<T extends number | string>(
  key: Buffer,
  label: DrawLabel,
  candidates: readonly T[],
  count: number,
): T[] {
  const pool = ascending(candidates);
  const picks: T[] = [];
  for (let counter = 0; picks.length < count && pool.length > 0; counter++) {
    const sample = createHmac('sha256', key)
      .update(JSON.stringify([label, counter]))
      .digest()
      .readUInt32BE();
    // The uneven top of the range would favour the first candidates.
    if (sample < RANGE - (RANGE % pool.length)) picks.push(...pool.splice(sample % pool.length, 1));
  }
  return picks;
}
