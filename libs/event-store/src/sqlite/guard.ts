import { closeSync, constants, existsSync, openSync, readFileSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type Database from 'libsql';
import { t } from '#words/process';
import { StoreRefused } from '../port.js';
import { idOf, STORE_FILE, valueOf } from './folder.js';

/** The store's id, and how many events it has answered for. It is written after them, so it is never ahead. */
const COUNT_FILE = 'events.count';
const WAL_FILE = `${STORE_FILE}-wal`;

const eventsMissing = (why: string): Error => new StoreRefused(`${why} ${t('store.wayOut')}`);

/** The file's header says whether it is in use, and so may need its write-ahead log. */
export const markAtRest = (db: Database.Database): unknown => db.exec('PRAGMA application_id = 0');
const markInUse = (db: Database.Database): unknown => db.exec('PRAGMA application_id = 1');
const wasInUse = (db: Database.Database): boolean => valueOf(db, 'PRAGMA application_id') === 1;

/** Whether the folder has never held a store. Throws if its files show that one of them is gone. */
export function isNewFolder(dataDir: string): boolean {
  const has = (name: string): boolean => existsSync(join(dataDir, name));
  if (!has(STORE_FILE) && (has(COUNT_FILE) || has(WAL_FILE))) {
    throw new StoreRefused(t('store.fileMissing', { folder: dataDir }));
  }
  // SQLite removes its index of the log before the log. With a count, the guard can say how much is lost, if anything.
  if (has(`${STORE_FILE}-shm`) && !has(WAL_FILE) && !has(COUNT_FILE)) {
    throw eventsMissing(t('store.walMissing', { folder: dataDir }));
  }
  return !has(STORE_FILE);
}

/** SQLite notices neither a lost write-ahead log nor files that are deleted under it. This does. */
export class Guard {
  private readonly id: string;
  private readonly count: number;
  private readonly files: { readonly path: string; readonly inode: number }[];

  constructor(
    private readonly db: Database.Database,
    dataDir: string,
    events: number,
  ) {
    const [countPath, walPath] = [join(dataDir, COUNT_FILE), join(dataDir, WAL_FILE)];
    const [id, answered] = existsSync(countPath) ? readFileSync(countPath, 'utf8').split(' ') : [];
    this.id = idOf(db);
    if (id === this.id && Number(answered) > events) {
      throw eventsMissing(t('store.eventsLost', { folder: dataDir, count: Number(answered) - events }));
    }
    if (id === undefined && wasInUse(db) && statSync(walPath).size === 0) {
      throw eventsMissing(t('store.copiedInUse', { folder: dataDir }));
    }
    this.count = openSync(countPath, constants.O_CREAT | constants.O_WRONLY, 0o600);
    this.record(events);
    markInUse(db);
    this.files = [join(dataDir, STORE_FILE), walPath].map((path) => ({ path, inode: statSync(path).ino }));
  }

  record(events: number): void {
    writeSync(this.count, `${this.id} ${String(events).padEnd(16)}\n`, 0);
  }

  /** Throws if what is written now would not be found after a restart. */
  requireFiles(): void {
    for (const [index, { path, inode }] of this.files.entries()) {
      const file = statSync(path, { throwIfNoEntry: false });
      // The write-ahead log is empty after a checkpoint.
      if (file?.ino !== inode || (index === 0 && file.size === 0)) {
        throw new Error(`${path} was deleted, replaced or emptied while the server was running.`);
      }
    }
  }

  close(): void {
    closeSync(this.count);
    try {
      this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      markAtRest(this.db);
      this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // As on a full disk. The store stays marked as in use, like after a crash.
    }
  }
}
