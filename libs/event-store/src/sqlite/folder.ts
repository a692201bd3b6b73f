import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { FORMAT, requireKnownFormat } from '../format.js';
import { StoreRefused } from '../port.js';

export const STORE_FILE = 'events.db';
export const BUSY_TIMEOUT_MS = 5000;
export const NEW_ID = 'lower(hex(randomblob(16)))';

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
    throw new StoreRefused(`The data folder ${dataDir} is in use by another Lichina process.`);
  }
}

export function formatOf(db: Database.Database): number {
  return (db.prepare('PRAGMA user_version').raw().get() as [number])[0];
}

export function openDatabase(dataDir: string): Database.Database {
  const db = new Database(join(dataDir, STORE_FILE), { timeout: BUSY_TIMEOUT_MS });
  const format = formatOf(db);
  requireKnownFormat(format, `The data folder ${dataDir}`);
  if (format === 0) chmodSync(join(dataDir, STORE_FILE), 0o600);
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
  if (format === 0) db.exec(SCHEMA);
  // From here on, waiting for a backup to finish would hold up every command.
  db.exec('PRAGMA busy_timeout = 0');
  return db;
}

export function requireStoreIn(dataDir: string): void {
  if (!existsSync(join(dataDir, STORE_FILE))) throw new StoreRefused(`There is no Lichina store in ${dataDir}.`);
}
