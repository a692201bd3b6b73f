import type { Logger } from 'pino';
import type { TextId } from '#domain';
import type { EventStore } from '#event-store';
import { type Chapter, type OpenText, openText, readChapters, type Row } from '#record';
import { ApiError } from '../../errors.js';

export interface Services {
  readonly store: EventStore;
  readonly keyOf: (accountId: string) => Promise<Buffer | undefined>;
  readonly log: Logger;
}

export interface OpenRecord {
  readonly chapters: Chapter[];
  /** Those that the chapters bring, but for those of erased authors. */
  readonly texts: Map<TextId, OpenText>;
}

/** Runs a step that fails only if a game's record is damaged, and tells both the log and the caller if it does. */
export function unlessDamaged<T>(log: Logger, game: string, step: () => T): T {
  try {
    return step();
  } catch (err) {
    log.error({ err, game }, "A game's record is damaged");
    throw new ApiError('UNAVAILABLE', 'game.damaged');
  }
}

/** Reads the rows that follow `head` in a game's stream. */
export async function openRecord(
  { keyOf, log }: Services,
  game: string,
  head: string,
  rows: readonly Row[],
): Promise<OpenRecord> {
  const chapters = unlessDamaged(log, game, () => readChapters(head, rows));
  const stored = chapters.flatMap(({ texts }) => Object.entries(texts ?? {}));
  const authors = new Set(
    unlessDamaged(log, game, () => stored.flatMap(([, text]) => ('author' in text ? [text.author] : []))),
  );
  const keys = new Map(await Promise.all([...authors].map(async (author) => [author, await keyOf(author)] as const)));
  const texts = new Map<TextId, OpenText>();
  for (const [id, text] of stored) {
    const open = unlessDamaged(log, game, () => openText(text, (author) => keys.get(author)));
    if (open) texts.set(id, open);
  }
  return { chapters, texts };
}
