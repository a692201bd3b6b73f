import { chmodSync, closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { phrase } from '#words';
import { t } from '#words/process';
import { FORMAT, requireKnownFormat } from '../format.js';
import { StoreRefused } from '../port.js';

export const STORE_FILE = 'events.db';
export const PARTIAL_FILE = `${STORE_FILE}.partial`;
export const BUSY_TIMEOUT_MS = 5000;
export const NEW_ID = 'lower(hex(randomblob(16)))';
/** Without `fullfsync`, macOS leaves a commit in the drive's cache. */
export const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

// `events` is the truth. The two indexes are tables, so that they can be filled in bulk, up to `indexed.position`.
const SCHEMA = `
  BEGIN;
  CREATE TABLE events (
    position INTEGER PRIMARY KEY, stream TEXT NOT NULL, revision INTEGER NOT NULL,
    type TEXT NOT NULL, data TEXT NOT NULL, metadata TEXT NOT NULL);
  CREATE TABLE erased (stream TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE by_stream (stream TEXT, revision INTEGER, position INTEGER, PRIMARY KEY (stream, revision)) WITHOUT ROWID;
  CREATE TABLE by_type (type TEXT, position INTEGER, PRIMARY KEY (type, position)) WITHOUT ROWID;
  CREATE TABLE indexed (position INTEGER NOT NULL);
  INSERT INTO indexed VALUES (0);
  CREATE TABLE identity (id TEXT NOT NULL);
  INSERT INTO identity VALUES (${NEW_ID});
  PRAGMA user_version = ${FORMAT};
  COMMIT`;

/** A folder that holds other things, or is somebody else's, keeps its mode: the store's own files are private too. */
export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (readdirSync(folder).length === 0 && statSync(folder).uid === process.getuid?.()) chmodSync(folder, 0o700);
}

/** Holds the folder until the result is closed. The system drops the lock however its process dies. */
export function lockFolder(dataDir: string): Database.Database {
  makePrivateFolder(dataDir);
  const lock = new Database(join(dataDir, 'events.lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new StoreRefused(t('store.inUse', { folder: dataDir }));
  }
}

export const valueOf = (db: Database.Database, sql: string): unknown => db.prepare(sql).raw().all().flat()[0];
export const idOf = (db: Database.Database): string => String(valueOf(db, 'SELECT id FROM identity'));

export function requireStoreIn(dataDir: string): void {
  if (!existsSync(join(dataDir, STORE_FILE))) throw new StoreRefused(t('store.noStore', { folder: dataDir }));
}

/** Throws `StoreRefused` unless the file is a store that this version can read. */
export function openDatabase(dataDir: string): Database.Database {
  const file = join(dataDir, STORE_FILE);
  const notAStore = (): Error => new StoreRefused(t('store.emptied', { file }));
  // Before SQLite sees it, which would delete the write-ahead log of an empty file.
  if (statSync(file).size === 0) throw notAStore();
  const db = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  const format = Number(valueOf(db, 'PRAGMA user_version'));
  if (format === 0) throw notAStore();
  requireKnownFormat(format, phrase('store.folder', { folder: dataDir }));
  return db;
}

export function createStore(dataDir: string): void {
  writeStore(dataDir, (file) => withDatabase(new Database(file), (db) => db.exec(`${DURABLE}; ${SCHEMA}`)));
}

/** The store's file gets its name only once `fill` has finished, so that one which lacks anything is known to be damaged. */
export function writeStore<T>(folder: string, fill: (file: string) => T): T {
  const partial = join(folder, PARTIAL_FILE);
  const discard = (): void => [partial, `${partial}-journal`].forEach((file) => rmSync(file, { force: true }));
  discard();
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    const result = fill(partial);
    renameSync(partial, join(folder, STORE_FILE));
    syncFolder(folder);
    return result;
  } finally {
    discard();
  }
}

export function withDatabase<T>(db: Database.Database, work: (db: Database.Database) => T): T {
  try {
    return work(db);
  } finally {
    db.close();
  }
}

function syncFolder(folder: string): void {
  // Windows cannot open a folder as a file.
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  fsyncSync(descriptor);
  closeSync(descriptor);
}
