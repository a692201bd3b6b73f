import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { StoreRefused } from '../port.js';
import { createStore, DURABLE, lockFolder, openDatabase } from './folder.js';
import { Guard, isNewFolder } from './guard.js';
import { Tables } from './tables.js';

export type Request = [method: keyof Tables | 'open' | 'close', ...args: unknown[]];
export type Reply = [outcome: 'done', result: unknown] | [outcome: 'failed' | 'refused', message: string];

const port = parentPort as MessagePort;
const dataDir = workerData as string;
const opened: { close(): unknown }[] = [];
let tables: Tables;
let guard: Guard;

function open(): void {
  opened.unshift(lockFolder(dataDir));
  if (isNewFolder(dataDir)) createStore(dataDir);
  const db = openDatabase(dataDir);
  opened.unshift(db);
  db.exec(`PRAGMA journal_mode = WAL; ${DURABLE}; PRAGMA secure_delete = ON`);
  tables = new Tables(db);
  opened.unshift((guard = new Guard(db, dataDir, tables.head())));
  // From here on, waiting for a backup to finish would hold up every command.
  db.exec('PRAGMA busy_timeout = 0');
  // A crash may have come between an erasure and its checkpoint.
  tables.checkpoint();
}

function serve([method, ...args]: Request): unknown {
  if (method === 'open') return open();
  if (method === 'close') return opened.forEach((resource) => resource.close());
  const result: unknown = Reflect.apply(tables[method], tables, args);
  guard.requireFiles();
  if (method === 'append') guard.record(tables.head());
  return result;
}

port.on('message', (request: Request) => {
  try {
    port.postMessage(['done', serve(request)] satisfies Reply);
  } catch (error) {
    port.postMessage([error instanceof StoreRefused ? 'refused' : 'failed', (error as Error).message] satisfies Reply);
  }
  if (request[0] === 'close') port.close();
});
