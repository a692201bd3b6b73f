import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { requireKnownFormat } from '../format.js';
import { StoreRefused } from '../port.js';
import { BUSY_TIMEOUT_MS, formatOf, makePrivateFolder, NEW_ID, requireStoreIn, STORE_FILE } from './folder.js';

const PARTIAL_FILE = `${STORE_FILE}.partial`;

/**
 * Makes `folder` a data folder that holds the store as it was at one moment, and gives the number of its events.
 * A server may be using `dataDir`. This blocks, so it belongs in a process of its own.
 */
export function backUp(dataDir: string, folder: string): number {
  requireStoreIn(dataDir);
  makePrivateFolder(folder);
  if (readdirSync(folder).some((name) => !name.startsWith(PARTIAL_FILE))) {
    throw new StoreRefused(`${folder} is not empty. A backup goes into a new folder.`);
  }

  const partial = join(folder, PARTIAL_FILE);
  const discard = (): void => [partial, `${partial}-journal`].forEach((file) => rmSync(file, { force: true }));
  discard();
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    withDatabase(join(dataDir, STORE_FILE), (db) => {
      requireKnownFormat(formatOf(db), `The data folder ${dataDir}`);
      db.prepare('VACUUM INTO ?').run(partial);
    });
    const events = withDatabase(partial, seal);
    renameSync(partial, join(folder, STORE_FILE));
    syncFolder(folder);
    return events;
  } finally {
    discard();
  }
}

/** Checks the copy, and gives it an id of its own. That commit also syncs the file. */
function seal(copy: Database.Database): number {
  const [verdict] = copy.prepare('PRAGMA quick_check').raw().all().flat();
  if (verdict !== 'ok') throw new StoreRefused(`The copy is damaged: ${verdict}`);
  copy.exec(`PRAGMA synchronous = FULL; UPDATE identity SET id = ${NEW_ID}`);
  return Number(copy.prepare(`SELECT count(*) FROM events WHERE typeof(data) = 'text'`).raw().all().flat()[0]);
}

function withDatabase<T>(file: string, work: (db: Database.Database) => T): T {
  const db = new Database(file, { timeout: BUSY_TIMEOUT_MS });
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
