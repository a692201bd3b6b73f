import { createRequire } from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, releaseProxy, wrap } from 'comlink';
import type { IndexFile } from './index-file/index-file.js';

/** An object in a worker, whose methods answer later. */
export type Remotely<T> = {
  readonly [K in keyof T]: T[K] extends (...args: infer A) => infer R
    ? (...args: A) => Promise<Awaited<R>>
    : Remotely<T[K]>;
};

export type RemoteIndex = Remotely<IndexFile>;

const WORKER = createRequire(import.meta.url).resolve('#built/apps/api/src/lists/index-file/worker.js');

/** Nothing listens for the worker's errors: a node without its index would leave deadlines unfired, so it ends too. */
export function startIndexWorker(): { file: RemoteIndex; stop: () => Promise<void> } {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(WORKER, { workerData: port2, transferList: [port2], execArgv: [] });
  const file = wrap(port1 as unknown as Endpoint);
  const exited = new Promise<void>((resolve) => worker.once('exit', () => resolve()));
  let stopping = false;
  // The worker ends by itself once it is released. Terminating it inside a call to libsql would abort the process.
  function stop(): Promise<void> {
    if (!stopping) file[releaseProxy]();
    stopping = true;
    return exited;
  }
  return { file: file as unknown as RemoteIndex, stop };
}
