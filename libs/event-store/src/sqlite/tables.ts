import type Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { FORMAT } from '../format.js';
import type { LoggedEvent, StoredEvent } from '../port.js';
import { idOf } from './folder.js';

/** Appends, flat because that crosses threads fastest: stream, length, count, then type, data and metadata of each event. */
export type Group = (string | number)[];

export interface Page {
  readonly events: LoggedEvent[];
  /** Where the next page starts. */
  readonly through: number;
  readonly more: boolean;
}

const COLUMNS = 5;
const ROWS_PER_INSERT = 64;
const PAGE_ROWS = 1000;
const ERASED = -1;

/**
 * Indexing each append would rewrite a page of the stream index for each. So the newest events, the tail, go
 * without: reads scan them, and they are indexed together once there are this many.
 */
const TAIL_ROWS = 4096;

/** The store's SQL. It blocks, so it runs in the worker. */
export class Tables {
  private readonly statements = new Map<string, Database.Statement>();
  private readonly inserts: Database.Statement[] = [];
  private readonly indexedLengths = new LRUCache<string, number>({ max: 20_000 });
  private readonly tailLengths: Map<string, number>;
  private indexed: number;
  private last: number;

  constructor(private readonly db: Database.Database) {
    this.indexed = this.value('SELECT position FROM indexed');
    this.last = this.value('SELECT coalesce(max(position), 0) FROM events');
    const tail = 'SELECT stream, revision + 1 FROM events WHERE position > ? ORDER BY position';
    this.tailLengths = new Map(this.rows<[string, number]>(tail, this.indexed));
  }

  /** Commits the group with one sync, and gives the indexes of the appends that conflicted. */
  append(group: Group): number[] {
    if (this.last - this.indexed >= TAIL_ROWS) this.indexTail();
    const conflicts: number[] = [];
    const lengths = new Map<string, number>();
    const values: Group = [];
    for (let at = 0, index = 0; at < group.length; index++) {
      const [stream, length, count] = [group[at++], group[at++], group[at++]] as [string, number, number];
      if ((lengths.get(stream) ?? this.lengthOf(stream)) === length) {
        for (let n = 0; n < count; n++) values.push(stream, length + n, ...group.slice(at + 3 * n, at + 3 * n + 3));
        lengths.set(stream, length + count);
      } else conflicts.push(index);
      at += 3 * count;
    }
    if (values.length > 0) this.transaction(() => this.insert(values));
    for (const [stream, length] of lengths) this.tailLengths.set(stream, length);
    this.last += values.length / COLUMNS;
    return conflicts;
  }

  read(stream: string, from: number, limit: number): StoredEvent[] {
    const rows = this.rows<[string, string, string]>(
      `SELECT type, data, metadata FROM events WHERE position IN (
         SELECT position FROM by_stream WHERE stream = ?1 AND revision >= ?2 AND revision < ?4 UNION ALL
         SELECT position FROM events WHERE position > ?3 AND stream = ?1 AND revision >= ?2 AND revision < ?4)
       ORDER BY position`,
      stream,
      from,
      this.tailLengths.has(stream) ? this.indexed : this.last,
      from + limit,
    );
    return rows.map(([type, data, metadata]) => ({ type, data, metadata }));
  }

  page(after: number, types: readonly string[] | undefined): Page {
    const among = `type IN (${types?.map((_, index) => `?${index + 3}`).join()})`;
    const where = types
      ? `position IN (
           SELECT * FROM (SELECT position FROM by_type WHERE ${among} AND position > ?1 ORDER BY 1 LIMIT ${PAGE_ROWS})
           UNION ALL SELECT position FROM events WHERE position > max(?1, ?2) AND ${among})`
      : `position > ?1 AND typeof(data) = 'text'`;
    const rows = this.rows<[number, string, number, string, string, string]>(
      `SELECT * FROM events WHERE ${where} ORDER BY position LIMIT ${PAGE_ROWS}`,
      after,
      ...(types ? [this.indexed, ...types] : []),
    );
    const events = rows.map(([position, stream, revision, type, data, metadata]) => {
      return { type, data, metadata, stream, revision, position: String(position) };
    });
    const full = rows[PAGE_ROWS - 1];
    return { events, through: full ? full[0] : this.last, more: full !== undefined };
  }

  id(): string {
    return idOf(this.db);
  }

  head(): number {
    return this.last;
  }

  /**
   * Rows are overwritten with as many zeros, not deleted. Deleting makes SQLite move their neighbours between pages,
   * which leaves stray copies that `secure_delete` misses when the neighbours' turn comes.
   */
  erase(stream: string): void {
    this.indexTail();
    const positions = 'SELECT position FROM by_stream WHERE stream = ?1';
    const zeros = ['type', 'data', 'metadata'].map((column) => `${column} = zeroblob(octet_length(${column}))`);
    this.transaction(() => {
      this.run('INSERT OR IGNORE INTO erased VALUES (?)', stream);
      this.run(
        `DELETE FROM by_type WHERE (type, position) IN (SELECT type, position FROM events WHERE position IN (${positions}))`,
        stream,
      );
      this.run(`UPDATE events SET ${zeros.join()} WHERE position IN (${positions})`, stream);
      this.run('DELETE FROM by_stream WHERE stream = ?', stream);
    });
    this.indexedLengths.delete(stream);
  }

  erased(): string[] {
    return this.rows<[string]>('SELECT stream FROM erased').flat();
  }

  /** Empties the write-ahead log, and with it old versions of pages. False while a backup still reads them. */
  checkpoint(): boolean {
    return this.value('PRAGMA wal_checkpoint(TRUNCATE)') === 0;
  }

  raiseFormat(): void {
    if (this.value('PRAGMA user_version') < FORMAT) this.db.exec(`PRAGMA user_version = ${FORMAT}`);
  }

  /** Throws unless a write goes through. */
  probe(): void {
    this.transaction(() => this.db.exec(`PRAGMA user_version = ${this.value('PRAGMA user_version')}`));
  }

  private lengthOf(stream: string): number {
    return (
      this.tailLengths.get(stream) ??
      this.indexedLengths.get(stream) ??
      this.value(
        `SELECT iif(?1 IN erased, ${ERASED}, coalesce((SELECT max(revision) FROM by_stream WHERE stream = ?1) + 1, 0))`,
        stream,
      )
    );
  }

  private insert(values: Group): void {
    const step = ROWS_PER_INSERT * COLUMNS;
    for (let at = 0; at < values.length; at += step) {
      const part = values.slice(at, at + step);
      const rows = part.length / COLUMNS;
      const statement = (this.inserts[rows] ??= this.db.prepare(
        `INSERT INTO events (stream, revision, type, data, metadata) VALUES ${Array(rows).fill('(?,?,?,?,?)').join()}`,
      ));
      statement.run(part);
    }
  }

  private indexTail(): void {
    this.transaction(() => {
      this.run('INSERT INTO by_stream SELECT stream, revision, position FROM events WHERE position > ?', this.indexed);
      this.run('INSERT INTO by_type SELECT type, position FROM events WHERE position > ?', this.indexed);
      this.run('UPDATE indexed SET position = ?', this.last);
    });
    for (const [stream, length] of this.tailLengths) this.indexedLengths.set(stream, length);
    this.tailLengths.clear();
    this.indexed = this.last;
  }

  /**
   * Every write goes through here, and has the lock before it starts. libsql leaves a prepared statement that met a lock
   * unfinished, and while one is, a write outside a transaction reports success and is never committed.
   */
  private transaction(work: () => void): void {
    this.db.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.db.exec('COMMIT');
    } finally {
      // After some failures SQLite has rolled back already.
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
    }
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private run(sql: string, ...values: Group): void {
    this.statement(sql).run(values);
  }

  private rows<Row>(sql: string, ...values: Group): Row[] {
    return this.statement(sql).raw().all(values) as Row[];
  }

  private value(sql: string, ...values: Group): number {
    return this.rows<[number]>(sql, ...values)[0]?.[0] ?? 0;
  }
}
