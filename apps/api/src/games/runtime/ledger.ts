import type { TextId } from '#domain';
import { Chronicle, ERASED, type Notice } from '#projections';
import { type Chapter, EMPTY_HEAD, type OpenText, sealOf } from '#record';

/** What the store holds of one game, in memory. Nothing enters it before it is durable. */
export class Ledger {
  readonly chronicle = new Chronicle((id) => this.texts.get(id) ?? ERASED);
  readonly texts = new Map<TextId, string>();
  readonly authors = new Set<string>();
  readonly commandIds = new Set<string>();
  head = EMPTY_HEAD;
  length = 0;

  /** Returns the public notices that the chapter brings. */
  enter(chapter: Chapter, opened: ReadonlyMap<TextId, OpenText>): Notice[] {
    const { command, events, texts, head } = chapter;
    if (command.id !== undefined) this.commandIds.add(command.id);
    for (const [id, stored] of texts ? Object.entries(texts) : []) {
      const open = opened.get(id);
      if (open) this.texts.set(id, open.text);
      if ('author' in stored) this.authors.add(stored.author);
    }
    this.head = head;
    this.length += events.length;
    return this.chronicle.record(chapter, () => sealOf(this.chronicle.game.setup.salt, head));
  }
}
