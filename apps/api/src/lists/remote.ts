import { createRequire } from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, wrap } from 'comlink';
import type { IndexFile } from './index-file/index-file.js';

/** An object in a worker, whose methods answer later. */
export type Remotely<T> = {
  readonly [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => Promise<R> : Remotely<T[K]>;
};

export type RemoteIndex = Remotely<IndexFile>;

const WORKER = createRequire(import.meta.url).resolve('#built/apps/api/src/lists/index-file/worker.js');

/** Nothing listens for the worker's errors: a node without its index would leave deadlines unfired, so it ends too. */
export function startIndexWorker(): { file: RemoteIndex; worker: Worker } {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(WORKER, { workerData: port2, transferList: [port2], execArgv: [] });
  return { file: wrap(port1 as unknown as Endpoint) as unknown as RemoteIndex, worker };
}
