import { closeSync, constants, existsSync, openSync, readFileSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type Database from 'libsql';
import { t } from '#words/process';
import { StoreRefused } from '../port.js';
import { idOf, STORE_FILE, valueOf } from './folder.js';

/** The store's id, and how many events it has answered for. It is written after them, so it is never ahead. */
const COUNT_FILE = 'events.count';
const WAL_FILE = `${STORE_FILE}-wal`;
/** Two changes that are closer than this may leave a folder with one time. */
const COARSEST_FILE_TIME_MS = 2000;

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

interface OpenFile {
  readonly path: string;
  readonly inode: number;
}

const fileAt = (path: string): OpenFile => ({ path, inode: statSync(path).ino });

function requireSame({ path, inode }: OpenFile, leastBytes: number): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.ino !== inode || file.size < leastBytes) {
    throw new Error(`${path} was deleted, replaced or emptied while the server was running.`);
  }
}

/** SQLite notices neither a lost write-ahead log nor files that are deleted under it. This does. */
export class Guard {
  private readonly id: string;
  private readonly count: number;
  private readonly store: OpenFile;
  private readonly wal: OpenFile;
  private folderChangedAt = 0;

  constructor(
    private readonly db: Database.Database,
    private readonly dataDir: string,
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
    this.store = fileAt(join(dataDir, STORE_FILE));
    this.wal = fileAt(walPath);
  }

  record(events: number): void {
    writeSync(this.count, `${this.id} ${String(events).padEnd(16)}\n`, 0);
  }

  /** Throws if what is written now would not be found after a restart. */
  requireFiles(): void {
    requireSame(this.store, 1);
    // The log is looked at only when the folder has changed. After each look Linux stores the exact time of the next
    // write, which made a commit a third dearer.
    const { mtimeMs } = statSync(this.dataDir);
    if (mtimeMs !== this.folderChangedAt) requireSame(this.wal, 0);
    if (Date.now() - mtimeMs > COARSEST_FILE_TIME_MS) this.folderChangedAt = mtimeMs;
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
