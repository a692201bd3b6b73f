import type { Command, Decision, Header, Ruleset, TextId } from '#domain';
import { canonicalJson, EMPTY_HEAD, type Entry, writeChapter } from './chain.js';
import { storedDefinition } from './definitions.js';
import type { OpenText } from './texts.js';

/** The version of what docs/fairness.md describes. */
export const LOG_FORMAT = 2;

/** A game that 1.0.0 created names no definition, and its log stays as 1.0.0 wrote it. */
export const formatOf = ({ definition }: Header): number => (definition === undefined ? 1 : 2);

/** One event of a log. */
export interface LogLine {
  readonly entry: Entry;
  /** On the first line only. */
  readonly format?: number;
  /** On the first line only: the text of the definition that the game's header names. */
  readonly definition?: string;
  readonly hash: string;
  /** The texts that this line's command is the first to name. Null: erased. */
  readonly texts?: Readonly<Record<TextId, OpenText | null>>;
}

/** The texts that a command names and that are not among the `known`. */
export function newTextsOf(command: Command, known: { has(id: TextId): boolean }): TextId[] {
  const {
    name,
    names = [],
    text,
    title,
  } = command as { names?: TextId[] } & Partial<Record<'name' | 'text' | 'title', TextId | null>>;
  return [...new Set([name, ...names, text, title])].filter((id): id is TextId => id != null && !known.has(id));
}

/** Leaves out the chat that follows a game, so that its log never changes but by erasure. */
export function upToTheEnd<D extends Decision>(decisions: readonly D[]): readonly D[] {
  const end = decisions.findIndex(({ events }) => events.some(({ type }) => type === 'GameEnded'));
  return end < 0 ? decisions : decisions.slice(0, end + 1);
}

/** Each with its line break. `texts` lacks those that are erased. */
export function* logLines(
  ruleset: Ruleset,
  decisions: readonly Decision[],
  texts: ReadonlyMap<TextId, OpenText>,
): Generator<string> {
  const known = new Set<TextId>();
  let head = EMPTY_HEAD;
  for (const decision of upToTheEnd(decisions)) {
    const fresh = newTextsOf(decision.command, known);
    const brought = Object.fromEntries(fresh.map((id) => [id, texts.get(id) ?? null]));
    const { chapter, rows } = writeChapter(head, decision);
    for (const [i, { data, metadata }] of rows.entries()) {
      const event = decision.events[i];
      const header = event?.type === 'GameCreated' ? event.header : undefined;
      const rest: Omit<LogLine, 'entry'> = {
        format: header && formatOf(header),
        definition: header?.definition && storedDefinition(ruleset).text,
        hash: (JSON.parse(metadata) as LogLine).hash,
        texts: i === 0 && fresh.length > 0 ? brought : undefined,
      };
      yield `{"entry":${data},${canonicalJson(rest).slice(1)}\n`;
    }
    for (const id of fresh) known.add(id);
    head = chapter.head;
  }
}
