import { isDeepStrictEqual } from 'node:util';
import { evolve, type GameEvent, type Outcome, type PhaseKind } from '#domain';
import { type LoggedEvent, STREAM_DELETED } from '#event-store';
import {
  BOT_PATIENCE_MS,
  botsMayMove,
  earliestDue,
  OPEN_PHASES,
  type Part,
  partsIn,
  type Summary,
  summaryOf,
} from '#projections/lists';
import type { StoredText } from '#record';
import { GAME_STREAM } from '../../games/streams.js';
import { ERASURE_EVENTS, type ErasureEvent } from '../erasure-events.js';
import { type Followed, Projection } from './projection.js';
import type { Value } from './sql.js';

export interface Listing extends Summary {
  readonly hostText?: StoredText;
  readonly titleText?: StoredText;
}

export interface ListingChange extends Found {
  readonly summaryChanged: boolean;
  readonly members: readonly string[];
  /** The accounts that have just become members, or ceased to be. */
  readonly moved: readonly string[];
}

/** Lists run from the greatest of these to the least. */
export type ListKey = readonly [createdAt: number, id: string];

/** An ended game's outcome, and any other's phase. `UNPLAYED`: it was abandoned in its lobby. */
export type Status = Exclude<PhaseKind, 'OVER'> | Outcome | 'UNPLAYED';

export interface Selection {
  /** Null: any. */
  readonly rulesets: readonly string[] | null;
  readonly series: string | null;
  readonly statuses: readonly Status[];
  readonly before: ListKey;
  readonly createdFrom: number;
  readonly limit: number;
}

export interface Found {
  readonly listing: Listing;
  readonly parts: readonly Part[];
}

export interface Due {
  readonly id: string;
  readonly revision: number;
  readonly damaged: 0 | 1;
}

export interface Suspect extends Found {
  readonly damaged: boolean;
}

interface Row {
  readonly createdAt: number;
  readonly id: string;
}

/** What an account's open games are filed as, so that a new phase moves none of its rows. */
const OPEN = '';

const filedAs = (status: Status): string => (OPEN_PHASES.some((kind) => kind === status) ? OPEN : status);

function statusOf({ phase: { kind }, outcome, startedAt }: Summary): Status {
  if (kind !== 'OVER') return kind;
  return outcome && startedAt !== null ? outcome : 'UNPLAYED';
}

const accountsOf = (parts: readonly Part[]): string[] => parts.flatMap(({ account }) => account ?? []);

const newestFirst = (a: Row, b: Row): number => b.createdAt - a.createdAt || (a.id < b.id ? 1 : -1);

/** Every game's summary, who had a part in it, and when an open one needs waking. */
export class GamesProjection extends Projection<ListingChange> {
  protected readonly schema = `
    CREATE TABLE @games (
      id TEXT PRIMARY KEY, listed INTEGER, ruleset TEXT, series TEXT, status TEXT, createdAt INTEGER, listing, parts);
    CREATE INDEX @games_by_status ON @games (listed, status, createdAt, id);
    CREATE INDEX @games_by_ruleset ON @games (ruleset, listed, status, createdAt, id);
    CREATE INDEX @games_by_series ON @games (series, listed, status, createdAt, id) WHERE series IS NOT NULL;
    CREATE TABLE @parts (
      account TEXT, filed TEXT, ruleset TEXT, createdAt INTEGER, id TEXT, engaged INTEGER,
      PRIMARY KEY (account, filed, ruleset, createdAt, id)) WITHOUT ROWID;
    CREATE INDEX @parts_by_time ON @parts (account, filed, createdAt, id);
    CREATE TABLE @clocks (
      id TEXT PRIMARY KEY, revision INTEGER, due INTEGER, endsAt INTEGER, damaged INTEGER) WITHOUT ROWID;
    CREATE INDEX @clocks_by_due ON @clocks (due);
    CREATE TABLE @erasures (account TEXT PRIMARY KEY, at INTEGER) WITHOUT ROWID;`;

  /** The newest games of a selection, from among the `listed` (true), the unlisted (false) and those of `account`. */
  find(selection: Selection, listed: readonly boolean[], account: string): Found[] {
    const shelf = `@games t INDEXED BY @games_by_${selection.series ? 'series' : selection.rulesets ? 'ruleset' : 'status'}`;
    const own = '@parts t CROSS JOIN @games USING (id)';
    const rows = [
      ...listed.flatMap((flag) => this.newest(selection, shelf, 'listed = ?', () => [flag])),
      ...this.newest(selection, own, 'account = ? AND filed = ?', (status) => [account, filedAs(status)]),
    ];
    return [...new Map(rows.map((row) => [row.id, row])).values()]
      .sort(newestFirst)
      .slice(0, selection.limit)
      .flatMap(({ id }) => this.get(id) ?? []);
  }

  get(id: string): Found | undefined {
    const [row] = this.sql.rows<Record<keyof Found, string>>('SELECT listing, parts FROM @games WHERE id = ?', id);
    return row && { listing: this.sql.parse<Listing>(row.listing), parts: this.sql.parse<Part[]>(row.parts) };
  }

  /** The games that an account is in, and that are not over. */
  engagements(account: string): string[] {
    const sql = 'SELECT id FROM @parts WHERE account = ? AND filed = ? AND engaged';
    return this.sql.rows<Row>(sql, account, OPEN).map(({ id }) => id);
  }

  due(by: number, limit: number): Due[] {
    return this.sql.rows<Due>(
      'SELECT id, revision, damaged FROM @clocks WHERE due <= ? ORDER BY due LIMIT ?',
      by,
      limit,
    );
  }

  /** When a game is due, given who has got ready since the index last heard of it. At once, if bots may still move. */
  dueAfter(id: string, readiness: readonly GameEvent[]): number {
    const known = this.followed(GAME_STREAM + id)?.history.game;
    const game = known && readiness.reduce(evolve, known);
    return game && !botsMayMove(game) ? earliestDue(game) : 0;
  }

  /** The node that gave `until` may have been a phase behind, so it cannot put off a deadline that is still to come. */
  postpone({ id, revision }: Due, until: number, now: number, damaged: boolean): void {
    this.sql.run(
      `UPDATE @clocks SET due = iif(endsAt > ?4, min(?3, endsAt), ?3), damaged = ?5 WHERE id = ?1 AND revision = ?2`,
      ...[id, revision, until, now, damaged],
    );
  }

  /** Open games, oldest first, that are damaged, have a deadline before `overdue`, or none and began before `old`. */
  suspects(overdue: number, old: number, limit: number): Suspect[] {
    const rows = this.sql.rows<{ id: string; damaged: number }>(
      `SELECT id, damaged FROM @clocks CROSS JOIN @games USING (id)
       WHERE damaged OR iif(endsAt IS NULL, createdAt <= ?2, endsAt <= ?1) ORDER BY createdAt, id LIMIT ?3`,
      ...[overdue, old, limit],
    );
    return rows.map(({ id, damaged }) => ({ ...(this.get(id) as Found), damaged: damaged === 1 }));
  }

  /** The accounts whose erasure was asked for by `by`, and has not finished. */
  erasures(by: number): string[] {
    const rows = this.sql.rows<ErasureEvent>('SELECT account FROM @erasures WHERE at <= ?', by);
    return rows.map(({ account }) => account);
  }

  protected override advance(stream: string, events: readonly LoggedEvent[], now: number): ListingChange[] {
    const { type, data } = events.at(-1) as LoggedEvent;
    if (type === STREAM_DELETED) return this.remove(stream);
    if (!ERASURE_EVENTS.some((known) => known === type)) return super.advance(stream, events, now);
    const { account, at } = JSON.parse(data) as ErasureEvent;
    if (type === 'ErasureBegan') this.sql.run('REPLACE INTO @erasures VALUES (?, ?)', account, at);
    else this.sql.run('DELETE FROM @erasures WHERE account = ?', account);
    return [];
  }

  protected write(before: Followed | undefined, after: Followed, now: number): ListingChange[] {
    const summary = summaryOf(after.history);
    const [earlierParts, parts] = [before ? partsIn(before.history) : [], partsIn(after.history)];
    const partsChanged = !isDeepStrictEqual(earlierParts, parts);
    const summaryChanged = !isDeepStrictEqual(before && summaryOf(before.history), summary);
    this.writeClock(after, now);
    if (partsChanged || summary.outcome) this.writeParts(summary, earlierParts, parts);
    if (!summaryChanged && !partsChanged) return [];

    const { id, listed, ruleset, series, createdAt, host, title } = summary;
    const listing: Listing = { ...summary, hostText: after.texts[host], titleText: after.texts[title ?? ''] };
    this.sql.run(
      `INSERT INTO @games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
       ON CONFLICT DO UPDATE SET status = ?5, listing = ?7, parts = ?8`,
      ...[id, listed, ruleset, series, statusOf(summary), createdAt, JSON.stringify(listing), JSON.stringify(parts)],
    );
    const [earlier, members] = [accountsOf(earlierParts), accountsOf(parts)];
    const moved = [...earlier, ...members].filter((account) => earlier.includes(account) !== members.includes(account));
    return summaryChanged || moved.length > 0 ? [{ listing, parts, summaryChanged, members, moved }] : [];
  }

  /** A game whose stream somebody has deleted in the database. */
  private remove(stream: string): [] {
    const found = stream.startsWith(GAME_STREAM) ? this.get(stream.slice(GAME_STREAM.length)) : undefined;
    if (!found) return [];
    const { id } = found.listing;
    this.deleteParts(found.listing, filedAs(statusOf(found.listing)), found.parts);
    for (const table of ['@games', '@clocks']) this.sql.run(`DELETE FROM ${table} WHERE id = ?`, id);
    this.sql.run('DELETE FROM @followed WHERE stream = ?', stream);
    return [];
  }

  private writeClock({ history: { game }, revision }: Followed, now: number): void {
    const { id } = game.header;
    if (game.ending) return this.sql.run('DELETE FROM @clocks WHERE id = ?', id);
    const due = Math.min(earliestDue(game), botsMayMove(game) ? now + BOT_PATIENCE_MS : Infinity);
    this.sql.run('REPLACE INTO @clocks VALUES (?, ?, ?, ?, 0)', id, revision, due, game.phase.endsAt);
  }

  private deleteParts({ id, ruleset, createdAt }: Summary, filed: string, parts: readonly Part[]): void {
    const sql = 'DELETE FROM @parts WHERE (account, filed, ruleset, createdAt, id) = (?, ?, ?, ?, ?)';
    for (const account of accountsOf(parts)) this.sql.run(sql, account, filed, ruleset, createdAt, id);
  }

  private writeParts(summary: Summary, before: readonly Part[], after: readonly Part[]): void {
    const { id, ruleset, createdAt } = summary;
    this.deleteParts(summary, OPEN, before);
    for (const { account, engaged } of after) {
      const sql = 'REPLACE INTO @parts VALUES (?, ?, ?, ?, ?, ?)';
      if (account !== null) this.sql.run(sql, account, filedAs(statusOf(summary)), ruleset, createdAt, id, engaged);
    }
  }

  /** From a `table` called `t`, a page for each mix of ruleset and status. Each is one range of an index. */
  private newest(selection: Selection, table: string, where: string, valuesFor: (status: Status) => Value[]): Row[] {
    const { rulesets, series, statuses, before, createdFrom, limit } = selection;
    const sql = `SELECT t.createdAt, t.id FROM ${table} WHERE ${where} AND status = ?
      AND ${rulesets ? 't.ruleset = ?' : '? IS NULL'} AND ${series === null ? '? IS NULL' : 'series = ?'}
      AND (t.createdAt, t.id) < (?, ?) AND t.createdAt >= ? ORDER BY t.createdAt DESC, t.id DESC LIMIT ?`;
    return (rulesets ?? [null]).flatMap((ruleset) =>
      statuses.flatMap((status) =>
        this.sql.rows<Row>(sql, ...valuesFor(status), status, ruleset, series, ...before, createdFrom, limit),
      ),
    );
  }
}
