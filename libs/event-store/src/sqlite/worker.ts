import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type Database from 'libsql';
import { StoreRefused } from '../port.js';
import { lockFolder, openDatabase } from './folder.js';
import { Tables } from './tables.js';

export type Request = [method: keyof Tables | 'open' | 'close', ...args: unknown[]];
export type Reply = [outcome: 'done', result: unknown] | [outcome: 'failed' | 'refused', message: string];

const port = parentPort as MessagePort;
const opened: Database.Database[] = [];
let tables: Tables;

function open(dataDir: string): void {
  opened.push(lockFolder(dataDir));
  const db = openDatabase(dataDir);
  opened.unshift(db);
  tables = new Tables(db);
  // A crash may have come between an erasure and its checkpoint.
  tables.checkpoint();
}

function serve([method, ...args]: Request): unknown {
  if (method === 'open') return open(workerData as string);
  if (method === 'close') return opened.forEach((db) => db.close());
  return Reflect.apply(tables[method], tables, args);
}

port.on('message', (request: Request) => {
  try {
    port.postMessage(['done', serve(request)] satisfies Reply);
  } catch (error) {
    port.postMessage([error instanceof StoreRefused ? 'refused' : 'failed', (error as Error).message] satisfies Reply);
  }
  if (request[0] === 'close') port.close();
});
