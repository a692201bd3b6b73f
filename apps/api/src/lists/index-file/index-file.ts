import { chmodSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { t } from '#words/process';
import { GamesProjection } from './games.js';
import type { Projection } from './projection.js';
import { Sql } from './sql.js';
import { StatisticsProjection } from './statistics.js';

/** Rises with each change to the tables or to what they hold. An index of any other version is made anew. */
const VERSION = 4;

const PROJECTIONS = { games: GamesProjection, statistics: StatisticsProjection };

export type ProjectionName = keyof typeof PROJECTIONS;

/** `live` answers queries, and `next` is being built to take its place. */
type Copies = { [Name in ProjectionName]: InstanceType<(typeof PROJECTIONS)[Name]> };

/** The node's own SQLite file. It blocks, so it runs in a worker. */
export class IndexFile {
  live = {} as Copies;
  next = {} as Copies;
  private damage: Error | undefined;
  private onDamage: ((cause: Error) => void) | undefined;
  private db!: Database.Database;
  private sql!: Sql;

  /** A file that has been found damaged is made anew. */
  open(dataDir: string, storeId: string): void {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const path = join(dataDir, 'index.db');
    const owner = `${VERSION} ${storeId}`;
    if (this.damage || !this.reopen(path, owner)) {
      this.db?.close();
      [this.live, this.next] = [{} as Copies, {} as Copies];
      for (const suffix of ['', '-wal']) rmSync(path + suffix, { force: true });
      this.connect(path);
      this.sql.transaction(() => {
        this.sql.script('CREATE TABLE owner (owner TEXT); CREATE TABLE live (name TEXT PRIMARY KEY, prefix TEXT)');
        this.sql.run('INSERT INTO owner VALUES (?)', owner);
      });
    }
    for (const name of Object.keys(PROJECTIONS) as ProjectionName[]) {
      const [row] = this.sql.rows<{ prefix: string }>('SELECT prefix FROM live WHERE name = ?', name);
      if (row) Object.assign(this.live, { [name]: new PROJECTIONS[name](this.sql.withPrefix(row.prefix)) });
      else this.reset(name);
      this.dropSpare(name);
    }
    this.damage = undefined;
  }

  isDamaged(): boolean {
    return this.damage !== undefined;
  }

  /** Resolves once any statement has met damage. Checking the whole file instead would slow every start. */
  whenDamaged(): Promise<Error> {
    return this.damage ? Promise.resolve(this.damage) : new Promise((resolve) => (this.onDamage = resolve));
  }

  reset(name: ProjectionName): void {
    this.beginNext(name);
    this.promoteNext(name);
  }

  beginNext(name: ProjectionName): void {
    const live: Projection | undefined = this.live[name];
    const next = new PROJECTIONS[name](
      this.sql.withPrefix(live?.sql.prefix === `${name}_a_` ? `${name}_b_` : `${name}_a_`),
    );
    this.dropSpare(name);
    this.sql.transaction(() => next.create());
    Object.assign(this.next, { [name]: next });
  }

  promoteNext(name: ProjectionName): void {
    this.sql.run('REPLACE INTO live VALUES (?, ?)', name, this.next[name].sql.prefix);
    Object.assign(this.live, { [name]: this.next[name] });
    this.dropSpare(name);
  }

  /** False if the file is new, damaged, or somebody else's. */
  private reopen(path: string, owner: string): boolean {
    try {
      this.connect(path);
      if (this.sql.rows<{ owner: string }>('SELECT owner FROM owner')[0]?.owner === owner) return true;
    } catch (cause) {
      if ((cause as { code?: string }).code === 'SQLITE_BUSY') {
        throw new Error(t('startup.indexInUse', { file: path }), { cause });
      }
    }
    return false;
  }

  private connect(path: string): void {
    this.db = new Database(path);
    chmodSync(path, 0o600);
    this.sql = new Sql(this.db, (cause) => {
      this.damage = cause;
      this.onDamage?.(cause);
    });
    // The last commits may be lost with the power, and their checkpoint with them.
    this.sql.script('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
    this.sql.script('PRAGMA journal_size_limit = 16777216');
  }

  /** Drops a projection's tables, but for the live ones. */
  private dropSpare(name: ProjectionName): void {
    const live: Projection | undefined = this.live[name];
    const sql = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB ? AND name NOT GLOB ?`;
    for (const table of this.sql.rows<{ name: string }>(sql, `${name}_*`, `${live?.sql.prefix}*`)) {
      this.sql.script(`DROP TABLE ${table.name}`);
    }
  }
}
