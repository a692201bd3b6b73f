import { LRUCache } from 'lru-cache';
import { type GameEvent, type TextId } from '#domain';
import type { EventStore } from '#event-store';
import { ERASED } from '#projections';
import { EMPTY_HEAD, openText, readChapters, StoredRules, upToTheEnd } from '#record';
import type { EndedGame } from './rows.js';

const ENDS = { types: ['GameEnded'] };
const KEYS_KEPT = 10_000;

/** Reads ended games straight from a store, one at a time. */
export class EndedGames {
  private readonly keys = new LRUCache<string, { key?: Buffer }>({
    max: KEYS_KEPT,
    fetchMethod: async (account) => {
      const [secrets] = await this.store.read(`secrets-${account}`);
      return { key: secrets && Buffer.from((JSON.parse(secrets.data) as { key: string }).key, 'base64') };
    },
  });

  private readonly rules: StoredRules;

  constructor(private readonly store: EventStore) {
    this.rules = new StoredRules(store);
  }

  async count(): Promise<number> {
    let count = 0;
    for await (const batch of this.store.readLog(ENDS)) count += batch.length;
    return count;
  }

  /** In the order of their ends. */
  async *streams(): AsyncIterable<string> {
    for await (const batch of this.store.readLog(ENDS)) yield* batch.map(({ stream }) => stream);
  }

  /** Nothing for a game that ended in its lobby, or whose stream was deleted. Throws if its record is damaged. */
  async open(stream: string): Promise<EndedGame | undefined> {
    const rows = await this.store.read(stream);
    if (!rows.some(({ type }) => type === 'RolesDealt')) return undefined;
    const chapters = upToTheEnd(readChapters(EMPTY_HEAD, rows));
    const texts = new Map<TextId, string | undefined>();
    for (const [id, stored] of chapters.flatMap((chapter) => Object.entries(chapter.texts ?? {}))) {
      const author = 'author' in stored ? await this.keys.fetch(stored.author) : undefined;
      texts.set(id, openText(stored, () => author?.key)?.text);
    }
    const { header } = chapters[0]?.events[0] as GameEvent<'GameCreated'>;
    const ruleset = await this.rules.of(header);
    if (!ruleset) throw new Error(`The store has no definition ${header.definition}`);
    return { ruleset, decisions: chapters, read: (id) => texts.get(id) ?? ERASED };
  }
}
