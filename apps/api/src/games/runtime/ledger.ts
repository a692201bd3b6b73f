import type { Ruleset, TextId } from '#domain';
import { Chronicle, ERASED } from '#projections';
import { type Chapter, EMPTY_HEAD, sealOf } from '#record';
import { News } from './news.js';
import type { OpenRecord } from './reading.js';

/** What the store holds of one game, in memory. Nothing enters it before it is durable. */
export class Ledger {
  readonly chronicle = new Chronicle(
    (id) => this.texts.get(id) ?? ERASED,
    () => this.ruleset as Ruleset,
  );
  readonly texts = new Map<TextId, string>();
  /** Of the texts that it holds. */
  readonly authors = new Set<string>();
  /** Of the texts that it could not read. */
  readonly erasedAuthors = new Set<string>();
  readonly commandIds = new Set<string>();
  head = EMPTY_HEAD;
  length = 0;
  /** None until the game exists. */
  ruleset: Ruleset | undefined;

  enter(chapter: Chapter, { texts: opened, ruleset }: OpenRecord, erased: ReadonlySet<string>): News {
    const { command, events, texts, head } = chapter;
    this.ruleset ??= ruleset;
    if (command.id !== undefined) this.commandIds.add(command.id);
    for (const [id, stored] of texts ? Object.entries(texts) : []) {
      const open = 'author' in stored && erased.has(stored.author) ? undefined : opened.get(id);
      if (open) this.texts.set(id, open.text);
      if ('author' in stored) (open ? this.authors : this.erasedAuthors).add(stored.author);
    }
    this.head = head;
    this.length += events.length;
    const { chronicle } = this;
    const { privateCount } = chronicle;
    const published = chronicle.record(chapter, () => sealOf(chronicle.game.setup.salt, head));
    return new News(published, chronicle.privateCount > privateCount);
  }
}
