import { hash } from 'node:crypto';
import type { TextId } from '#domain';
import type { LoggedEvent, Position, StoredEvent } from '#event-store';
import { extendHistory, type History } from '#projections/lists';
import type { Entry, Envelope, StoredText } from '#record';
import type { Sql } from './sql.js';

/** A game as far as a projection's events show it. */
export interface Followed {
  readonly history: History;
  /** Its title and its players' names, locked as the store has them. */
  readonly texts: Readonly<Record<TextId, StoredText>>;
  /** Of the last event applied. */
  readonly revision: number;
}

/** The last event that a projection applied. */
export interface Checkpoint {
  readonly position: Position;
  readonly stream: string;
  readonly revision: number;
  readonly digest: string;
}

export interface Applied<News> {
  readonly news: News[];
  readonly faults: { readonly stream: string; readonly err: unknown }[];
}

export const digestOf = ({ data, metadata }: StoredEvent): string => hash('sha256', data + metadata);

/** A set of tables, kept from some of the log's events. It remembers a game's state only until that game ends. */
export abstract class Projection<News = unknown> {
  protected abstract readonly schema: string;

  constructor(readonly sql: Sql) {}

  create(): void {
    this.sql.script(`
      CREATE TABLE @checkpoint (checkpoint TEXT, applied INTEGER);
      INSERT INTO @checkpoint VALUES ('null', 0);
      CREATE TABLE @followed (stream TEXT PRIMARY KEY, state TEXT);
      ${this.schema}`);
  }

  progress(): { checkpoint: Checkpoint | null; applied: number } {
    const [row] = this.sql.rows<{ checkpoint: string; applied: number }>('SELECT * FROM @checkpoint');
    return { checkpoint: this.sql.parse<Checkpoint | null>(String(row?.checkpoint)), applied: Number(row?.applied) };
  }

  /** All of a batch or none of it. A stream whose events make no sense is reported, and holds up no other. */
  apply(batch: readonly LoggedEvent[], now: number): Applied<News> {
    const applied: Applied<News> = { news: [], faults: [] };
    const streams = new Map<string, LoggedEvent[]>();
    for (const event of batch) {
      if (!streams.get(event.stream)?.push(event)) streams.set(event.stream, [event]);
    }
    return this.sql.transaction(() => {
      for (const [stream, events] of streams) {
        try {
          applied.news.push(...this.advance(stream, events, now));
        } catch (err) {
          if (/^SQLITE_(?!CONSTRAINT)/.test(String((err as { code?: string }).code))) throw err;
          applied.faults.push({ stream, err });
        }
      }
      const last = batch.at(-1) as LoggedEvent;
      const { position, stream, revision } = last;
      const checkpoint: Checkpoint = { position, stream, revision, digest: digestOf(last) };
      this.sql.run(
        'UPDATE @checkpoint SET checkpoint = ?, applied = applied + ?',
        JSON.stringify(checkpoint),
        batch.length,
      );
      return applied;
    });
  }

  protected abstract write(before: Followed | undefined, after: Followed, now: number): News[];

  protected followed(stream: string): Followed | undefined {
    const [row] = this.sql.rows<{ state: string }>('SELECT state FROM @followed WHERE stream = ?', stream);
    return row && this.sql.parse<Followed>(row.state);
  }

  protected advance(stream: string, events: readonly LoggedEvent[], now: number): News[] {
    const before = this.followed(stream);
    const after = events.reduce(follow, before);
    if (!after) return [];
    const news = this.write(before, after, now);
    if (!after.history.game.ending) this.sql.run('REPLACE INTO @followed VALUES (?, ?)', stream, JSON.stringify(after));
    else if (before) this.sql.run('DELETE FROM @followed WHERE stream = ?', stream);
    return news;
  }
}

const NAMING_EVENTS = new Set(['GameCreated', 'PlayerJoined', 'SeatHanded', 'OfficeHanded']);

function follow(state: Followed | undefined, { type, data, metadata, revision }: LoggedEvent): Followed | undefined {
  // Players still come and go once a game is over, and that changes no list.
  if (state ? state.history.game.ending : type !== 'GameCreated') return state;
  const texts = NAMING_EVENTS.has(type) && (JSON.parse(metadata) as Envelope).texts;
  const history = extendHistory(state?.history, JSON.parse(data) as Entry);
  return { history, texts: { ...state?.texts, ...texts }, revision };
}
