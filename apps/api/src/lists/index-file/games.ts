import type { Outcome, PhaseKind } from '#domain';
import type { LoggedEvent } from '#event-store';
import {
  BOT_PATIENCE_MS,
  botsMayMove,
  earliestDue,
  OPEN_PHASES,
  type Part,
  partsIn,
  type Summary,
  summaryOf,
} from '#projections';
import type { StoredText } from '#record';
import { ERASURE_EVENTS, type ErasureEvent } from '../erasure-events.js';
import { type Followed, Projection } from './projection.js';

export interface Listing extends Summary {
  readonly hostText?: StoredText;
}

export interface ListingChange {
  readonly listing: Listing;
  readonly members: readonly string[];
}

/** Lists run from the greatest of these to the least. */
export type ListKey = readonly [createdAt: number, id: string];

/** An ended game's outcome, and any other's phase. */
export type Status = Exclude<PhaseKind, 'OVER'> | Outcome;

export interface Selection {
  readonly rulesets: readonly string[];
  readonly statuses: readonly Status[];
  readonly before: ListKey;
  readonly createdFrom: number;
  readonly limit: number;
}

export interface Found {
  readonly listing: Listing;
  /** In a search by account. */
  readonly part?: Part;
}

export interface Due {
  readonly id: string;
  readonly revision: number;
}

export interface Suspect {
  readonly listing: Listing;
  readonly damaged: boolean;
}

interface Row {
  readonly createdAt: number;
  readonly id: string;
  readonly part?: string;
}

/** The outcome that an account's open games are filed under, so that a new phase moves none of its rows. */
const OPEN = '';

const newestFirst = (a: Row, b: Row): number => b.createdAt - a.createdAt || (a.id < b.id ? 1 : -1);

/** Every game's summary, who had a part in it, and when an open one needs waking. */
export class GamesProjection extends Projection<ListingChange> {
  protected readonly schema = `
    CREATE TABLE @games (
      id TEXT PRIMARY KEY, listed INTEGER, ruleset TEXT, status TEXT, createdAt INTEGER, listing TEXT);
    CREATE INDEX @games_by_shelf ON @games (listed, ruleset, status, createdAt, id);
    CREATE TABLE @parts (
      account TEXT, outcome TEXT, ruleset TEXT, createdAt INTEGER, id TEXT, engaged INTEGER, part TEXT,
      PRIMARY KEY (account, outcome, ruleset, createdAt, id)) WITHOUT ROWID;
    CREATE TABLE @clocks (
      id TEXT PRIMARY KEY, revision INTEGER, due INTEGER, endsAt INTEGER, damaged INTEGER) WITHOUT ROWID;
    CREATE INDEX @clocks_by_due ON @clocks (due);
    CREATE TABLE @erasures (account TEXT PRIMARY KEY, at INTEGER) WITHOUT ROWID;`;

  /**
   * The newest games of a selection, from among the `listed` (true), the unlisted (false) and those of `account`.
   * Each mix of ruleset and status is one range of an index, so no filter makes this read more than a page of each.
   */
  find(selection: Selection, listed: readonly boolean[], account?: string): Found[] {
    const rows = [
      ...listed.flatMap((flag) => this.shelved(selection, flag)),
      ...(account === undefined ? [] : this.ofAccount(selection, account)),
    ];
    return [...new Map(rows.map((row) => [row.id, row])).values()]
      .sort(newestFirst)
      .slice(0, selection.limit)
      .map(({ id, part }) => ({ listing: this.listing(id), ...(part && { part: JSON.parse(part) as Part }) }));
  }

  /** The games that an account is in, and that are not over. */
  engagements(account: string): string[] {
    const sql = 'SELECT id FROM @parts WHERE account = ? AND outcome = ? AND engaged';
    return this.sql.rows<Row>(sql, account, OPEN).map(({ id }) => id);
  }

  due(by: number, limit: number): Due[] {
    return this.sql.rows<Due>('SELECT id, revision FROM @clocks WHERE due <= ? ORDER BY due LIMIT ?', by, limit);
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
    const rows = this.sql.rows<{ listing: string; damaged: number }>(
      `SELECT listing, damaged FROM @clocks CROSS JOIN @games USING (id)
       WHERE damaged OR iif(endsAt IS NULL, createdAt <= ?2, endsAt <= ?1) ORDER BY createdAt, id LIMIT ?3`,
      ...[overdue, old, limit],
    );
    return rows.map(({ listing, damaged }) => ({ listing: JSON.parse(listing) as Listing, damaged: damaged === 1 }));
  }

  /** The accounts whose erasure was asked for by `by`, and has not finished. */
  erasures(by: number): string[] {
    const rows = this.sql.rows<ErasureEvent>('SELECT account FROM @erasures WHERE at <= ?', by);
    return rows.map(({ account }) => account);
  }

  protected override advance(stream: string, events: readonly LoggedEvent[], now: number): ListingChange[] {
    const { type, data } = events.at(-1) as LoggedEvent;
    if (!ERASURE_EVENTS.some((known) => known === type)) return super.advance(stream, events, now);
    const { account, at } = JSON.parse(data) as ErasureEvent;
    if (type === 'ErasureBegan') this.sql.run('REPLACE INTO @erasures VALUES (?, ?)', account, at);
    else this.sql.run('DELETE FROM @erasures WHERE account = ?', account);
    return [];
  }

  protected write(before: Followed | undefined, after: Followed, now: number): ListingChange[] {
    const summary = summaryOf(after.game);
    const parts = partsIn(after.game);
    this.writeClock(after, now);
    this.writeParts(summary, before ? partsIn(before.game) : [], parts);
    if (before && JSON.stringify(summaryOf(before.game)) === JSON.stringify(summary)) return [];

    const { id, listed, ruleset, outcome, phase, createdAt, host } = summary;
    const listing: Listing = { ...summary, hostText: after.names[host] };
    this.sql.run(
      `INSERT INTO @games VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET status = ?4, listing = ?6`,
      ...[id, listed, ruleset, outcome ?? phase.kind, createdAt, JSON.stringify(listing)],
    );
    return [{ listing, members: parts.map(({ account }) => account) }];
  }

  private writeClock({ game, revision }: Followed, now: number): void {
    const { id } = game.header;
    if (game.ending) return this.sql.run('DELETE FROM @clocks WHERE id = ?', id);
    const due = Math.min(earliestDue(game), botsMayMove(game) ? now + BOT_PATIENCE_MS : Infinity);
    this.sql.run('REPLACE INTO @clocks VALUES (?, ?, ?, ?, 0)', id, revision, due, game.phase.endsAt);
  }

  private writeParts(
    { id, ruleset, createdAt, outcome }: Summary,
    before: readonly Part[],
    after: readonly Part[],
  ): void {
    if (outcome === null && JSON.stringify(before) === JSON.stringify(after)) return;
    for (const { account } of before) {
      const sql = 'DELETE FROM @parts WHERE (account, outcome, ruleset, createdAt, id) = (?, ?, ?, ?, ?)';
      this.sql.run(sql, account, OPEN, ruleset, createdAt, id);
    }
    for (const part of after) {
      const sql = 'REPLACE INTO @parts VALUES (?, ?, ?, ?, ?, ?, ?)';
      this.sql.run(sql, part.account, outcome ?? OPEN, ruleset, createdAt, id, part.engaged, JSON.stringify(part));
    }
  }

  private shelved({ rulesets, statuses, before, createdFrom, limit }: Selection, listed: boolean): Row[] {
    const sql = `SELECT createdAt, id FROM @games WHERE listed = ? AND ruleset = ? AND status = ?
      AND (createdAt, id) < (?, ?) AND createdAt >= ? ORDER BY createdAt DESC, id DESC LIMIT ?`;
    return rulesets.flatMap((ruleset) =>
      statuses.flatMap((status) => this.sql.rows<Row>(sql, listed, ruleset, status, ...before, createdFrom, limit)),
    );
  }

  private ofAccount({ rulesets, statuses, before, createdFrom, limit }: Selection, account: string): Row[] {
    const sql = `SELECT p.createdAt, p.id, part FROM @parts p CROSS JOIN @games USING (id)
      WHERE account = ? AND outcome = ? AND p.ruleset = ? AND status = ? AND (p.createdAt, p.id) < (?, ?)
      AND p.createdAt >= ? ORDER BY p.createdAt DESC, p.id DESC LIMIT ?`;
    return rulesets.flatMap((ruleset) =>
      statuses.flatMap((status) => {
        const outcome = OPEN_PHASES.some((kind) => kind === status) ? OPEN : status;
        return this.sql.rows<Row>(sql, account, outcome, ruleset, status, ...before, createdFrom, limit);
      }),
    );
  }

  private listing(id: string): Listing {
    const [row] = this.sql.rows<{ listing: string }>('SELECT listing FROM @games WHERE id = ?', id);
    return JSON.parse(String(row?.listing)) as Listing;
  }
}
