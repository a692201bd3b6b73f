import pLimit from 'p-limit';
import type { OpenRecord } from './reading.js';

/** A game with more events than this takes megabytes of memory. */
export const LONG_GAME = 2000;

/** Anybody may ask for an audit, so a game that is to be played never waits for one. */
const LINES = { play: pLimit(1), audit: pLimit(1) };

type Purpose = keyof typeof LINES;

/** Resolves, when its turn comes, to how to end it. */
const beginLongRead = (purpose: Purpose): Promise<() => void> =>
  new Promise((begin) => void LINES[purpose](() => new Promise<void>((end) => begin(end))));

/**
 * Long records are read one at a time, so that each can be used and let go before the rest fill the memory.
 * Whoever reads through this must not wait for another such read meanwhile.
 */
export async function* oneAtATime(purpose: Purpose, pages: AsyncIterable<OpenRecord>): AsyncIterable<OpenRecord> {
  let endLongRead: (() => void) | undefined;
  let events = 0;
  try {
    for await (const page of pages) {
      yield page;
      for (const chapter of page.chapters) events += chapter.events.length;
      if (events > LONG_GAME) endLongRead ??= await beginLongRead(purpose);
    }
  } finally {
    endLongRead?.();
  }
}
