import { isClosed } from '#domain';
import type { LiveGame } from './live-game.js';

function untold({ chronicle, erasedAuthors }: LiveGame): string[] {
  if (erasedAuthors.size === 0 || isClosed(chronicle.game, Date.now())) return [];
  return [...erasedAuthors].filter((account) => !chronicle.game.erased.includes(account));
}

/**
 * Records that an author of the game's texts is erased, so that every client is told, now or when it resumes. Any node
 * does it that finds it undone, so a failure is left to the next.
 */
export function tellOfErasures(live: LiveGame): void {
  live
    .submit((batch) => {
      for (const account of untold(live)) batch.decide({ type: 'noteErasure', account, by: { kind: 'clock' } });
    })
    .catch(() => {});
}

export const owesErasureNotice = (live: LiveGame): boolean => untold(live).length > 0;
