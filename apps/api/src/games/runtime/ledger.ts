import type { TextId } from '#domain';
import { Chronicle, ERASED, type Notice } from '#projections';
import { type Chapter, EMPTY_HEAD, type OpenText, openText, sealOf } from '#record';

export type Keys = (accountId: string) => Promise<Buffer | undefined>;

/** The texts that the chapters bring, but for those of erased authors. */
export async function openTexts(chapters: readonly Chapter[], keyOf: Keys): Promise<Map<TextId, OpenText>> {
  const stored = chapters.flatMap(({ texts = {} }) => Object.entries(texts));
  const authors = new Set(stored.flatMap(([, text]) => ('author' in text ? [text.author] : [])));
  const keys = new Map(await Promise.all([...authors].map(async (author) => [author, await keyOf(author)] as const)));
  const opened = new Map<TextId, OpenText>();
  for (const [id, text] of stored) {
    const open = openText(text, (author) => keys.get(author));
    if (open) opened.set(id, open);
  }
  return opened;
}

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
