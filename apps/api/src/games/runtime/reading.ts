import type { Logger } from 'pino';
import type { Header, Ruleset, TextId } from '#domain';
import { type EventStore, StreamTruncated } from '#event-store';
import { type Chapter, EMPTY_HEAD, type OpenText, openText, readChapters, type Row } from '#record';
import { ApiError } from '../../errors.js';
import { turns } from '../../turns.js';
import { GAME_STREAM } from '../streams.js';

/** Few enough to check and take in without holding up other games. */
const PAGE_ROWS = 500;

export interface Services {
  readonly store: EventStore;
  readonly keyOf: (accountId: string) => Promise<Buffer | undefined>;
  readonly rulesOf: (header: Header) => Promise<Ruleset>;
  readonly log: Logger;
}

export interface OpenRecord {
  readonly chapters: Chapter[];
  /** Those that the chapters bring, but for those of erased authors. */
  readonly texts: Map<TextId, OpenText>;
  /** Sure to be there if the first chapter creates the game. */
  readonly ruleset?: Ruleset;
}

/** Runs a step that fails only if a game's record is damaged, and tells both the log and the caller if it does. */
export function unlessDamaged<T>(log: Logger, game: string, step: () => T): T {
  try {
    return step();
  } catch (err) {
    throw damaged(log, game, err);
  }
}

function damaged(log: Logger, game: string, err: unknown): ApiError {
  log.error({ err, game }, "A game's record is damaged");
  return new ApiError('UNAVAILABLE', 'game.damaged');
}

/** A game's record after its first `length` events, whose last hash is `head`. Each page holds whole commands. */
export async function* readRecord(
  services: Services,
  game: string,
  { head, length } = { head: EMPTY_HEAD, length: 0 },
): AsyncIterable<OpenRecord> {
  for (let limit = PAGE_ROWS, isFull = true; isFull;) {
    const rows = await services.store.read(GAME_STREAM + game, length, limit).catch((err: unknown) => {
      throw err instanceof StreamTruncated ? damaged(services.log, game, err) : err;
    });
    if (!turns.free) await turns.wait({ address: 'store', id: game });
    const page = await openRecord(services, game, head, rows);
    isFull = rows.length === limit;
    // The last command may go on in the next page.
    if (isFull) page.chapters.pop();
    if (page.chapters.length === 0) limit *= 2;
    head = page.chapters.at(-1)?.head ?? head;
    for (const { events } of page.chapters) length += events.length;
    yield page;
  }
}

/** Reads the rows that follow `head` in a game's stream. */
export async function openRecord(
  { keyOf, rulesOf, log }: Services,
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
  const first = chapters[0]?.events[0];
  return { chapters, texts, ruleset: first?.type === 'GameCreated' ? await rulesOf(first.header) : undefined };
}
