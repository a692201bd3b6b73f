import { readdirSync } from 'node:fs';
import Database from 'libsql';
import { t } from '#words/process';
import { StoreRefused } from '../port.js';
import { DURABLE, makePrivateFolder, NEW_ID, openDatabase, PARTIAL_FILE, requireStoreIn } from './folder.js';
import { valueOf, withDatabase, writeStore } from './folder.js';
import { markAtRest } from './guard.js';

/**
 * Makes `folder` a data folder that holds the store as it was at one moment, and gives the number of its events.
 * A server may be using `dataDir`. This blocks, so it belongs in a process of its own.
 */
export function backUp(dataDir: string, folder: string): number {
  requireStoreIn(dataDir);
  makePrivateFolder(folder);
  if (readdirSync(folder).some((name) => !name.startsWith(PARTIAL_FILE))) {
    throw new StoreRefused(t('store.backup.notEmpty', { folder }));
  }
  return writeStore(folder, (file) => {
    withDatabase(openDatabase(dataDir), (db) => db.prepare('VACUUM INTO ?').run(file));
    return withDatabase(new Database(file), seal);
  });
}

/** Checks the copy, and gives it an id of its own. That commit also syncs the file. */
function seal(copy: Database.Database): number {
  const verdict = valueOf(copy, 'PRAGMA quick_check');
  if (verdict !== 'ok') throw new StoreRefused(t('store.backup.damaged', { verdict: String(verdict) }));
  copy.exec(`${DURABLE}; UPDATE identity SET id = ${NEW_ID}`);
  markAtRest(copy);
  return Number(valueOf(copy, `SELECT count(*) FROM events WHERE typeof(data) = 'text'`));
}
