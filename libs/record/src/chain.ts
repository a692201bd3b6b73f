import { createHmac, hash } from 'node:crypto';
import { stringify as canonical } from 'safe-stable-stringify';
import type { Cause, Decision, GameEvent, TextId } from '#domain';
import type { StoredText } from './texts.js';

/** What the chain covers of one event. The first event of a command carries its `cause`. */
export type Entry = GameEvent & { readonly cause?: Cause };

/** What lies beside an entry. The first event of a command brings the texts that were written with it. */
export interface Envelope {
  readonly hash: string;
  readonly texts?: Readonly<Record<TextId, StoredText>>;
}

/** An event as the store holds it: `data` is the canonical JSON of its entry, `metadata` its envelope. */
export interface Row {
  readonly type: string;
  readonly data: string;
  readonly metadata: string;
}

/** A command's place in a game's record. */
export interface Chapter extends Decision {
  readonly texts?: Envelope['texts'];
  /** The hash of its last event. */
  readonly head: string;
}

export const EMPTY_HEAD = '';

/** JSON with no spaces, and with each object's keys sorted. */
export const canonicalJson = (value: object): string => canonical(value);

export const link = (head: string, canonicalEntry: string): string => hash('sha256', head + canonicalEntry);

/** Keyed, so that a player cannot test guesses at the secret events against it (T17). */
export const sealOf = (salt: string, head: string): string => createHmac('sha256', salt).update(head).digest('hex');

export function writeChapter(
  head: string,
  decision: Decision,
  texts?: Envelope['texts'],
): { chapter: Chapter; rows: Row[] } {
  const { command, at, events } = decision;
  const rows = events.map((event, i) => {
    const data = canonicalJson(i === 0 ? { cause: { at, command }, ...event } : event);
    head = link(head, data);
    return { type: event.type, data, metadata: JSON.stringify({ hash: head, texts: i === 0 ? texts : undefined }) };
  });
  return { chapter: { command, at, events, texts, head }, rows };
}

/** Reads whole commands that follow `head`. Throws if the chain is broken. */
export function readChapters(head: string, rows: readonly Row[]): Chapter[] {
  const chapters: (Cause & { events: GameEvent[]; texts?: Envelope['texts']; head: string })[] = [];
  for (const { type, data, metadata } of rows) {
    const envelope = JSON.parse(metadata) as Envelope;
    head = link(head, data);
    if (envelope.hash !== head) throw new Error(`The hash chain is broken at a ${type} event`);

    const { cause, ...event } = JSON.parse(data) as Entry;
    if (cause) chapters.push({ command: cause.command, at: cause.at, events: [], texts: envelope.texts, head });
    const chapter = chapters.at(-1);
    if (!chapter) throw new Error(`A ${type} event has no command`);
    chapter.events.push(event);
    chapter.head = head;
  }
  return chapters;
}
