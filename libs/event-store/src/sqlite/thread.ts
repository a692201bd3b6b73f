import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { t } from '#words/process';
import { StoreRefused, StoreUnavailable } from '../port.js';
import type { Tables } from './tables.js';
import type { Reply, Request } from './worker.js';

const WORKER = createRequire(import.meta.url).resolve('#built/libs/event-store/src/sqlite/worker.js');

/**
 * Calls `Tables` in a worker thread, which answers in order. Not through comlink: with a commit every millisecond,
 * one took 280 µs of CPU this way and 390 µs that way, and the difference is a fifth of a whole vote.
 */
export class TablesThread {
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private readonly exited: Promise<void>;
  private ended?: string;

  private constructor(private readonly worker: Worker) {
    worker.on('message', (reply: Reply) => this.waiting.shift()?.(reply));
    worker.on('error', (error) => (this.ended = error.message));
    this.exited = new Promise((resolve) => {
      worker.on('exit', () => {
        this.ended ??= 'it is closed';
        for (const settle of this.waiting.splice(0)) settle(['failed', this.ended]);
        resolve();
      });
    });
  }

  static async open(dataDir: string): Promise<TablesThread> {
    const thread = new TablesThread(new Worker(WORKER, { workerData: dataDir, execArgv: [] }));
    try {
      await thread.send(['open']);
      return thread;
    } catch (error) {
      await thread.close();
      throw error;
    }
  }

  call<Method extends keyof Tables>(
    ...request: [Method, ...Parameters<Tables[Method]>]
  ): Promise<ReturnType<Tables[Method]>> {
    return this.send(request) as Promise<ReturnType<Tables[Method]>>;
  }

  close(): Promise<void> {
    this.worker.postMessage(['close'] satisfies Request);
    return this.exited;
  }

  private send(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const settle = ([outcome, value]: Reply): void => {
        if (outcome === 'done') resolve(value);
        else if (outcome === 'refused') reject(new StoreRefused(value));
        else reject(new StoreUnavailable(t('store.failed', { cause: value })));
      };
      if (this.ended) return settle(['failed', this.ended]);
      this.waiting.push(settle);
      this.worker.postMessage(request);
    });
  }
}
