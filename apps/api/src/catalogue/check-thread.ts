import { createRequire } from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type Endpoint, type Remote, wrap } from 'comlink';
import type { Logger } from 'pino';
import { ApiError } from '../errors.js';
import { Limiter } from '../limits/limiter.js';
import { LOG } from '../providers.js';
import type { Tasks } from './check-worker.js';

const WORKER = createRequire(import.meta.url).resolve('#built/apps/api/src/catalogue/check-worker.js');
/** The format's own limits keep a check far below these two. */
const MOST_MS = 20_000;
const MOST_HEAP_MB = 192;
const IDLE_MS = 60_000;

interface Thread {
  readonly worker: Worker;
  readonly tasks: Remote<Tasks>;
}

type Task<T> = (tasks: Remote<Tasks>) => Promise<T>;

/** Reads and writes strangers' YAML in a thread of its own, which lives only while it is in use. */
@Injectable()
export class CheckThread implements OnApplicationShutdown {
  private thread: Thread | undefined;
  private timer: NodeJS.Timeout | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private readonly lastByAddress = new Map<string, Promise<unknown>>();

  constructor(
    @Inject(LOG) private readonly log: Logger,
    private readonly limiter: Limiter,
  ) {}

  async onApplicationShutdown(): Promise<void> {
    clearTimeout(this.timer);
    await this.thread?.worker.terminate();
  }

  /** An address has one task in the queue at a time, so that a flood from it delays nobody by more than that. */
  inTurn<T>(address: string, task: Task<T>): Promise<T> {
    const free = this.limiter.hold('checksPerAddress', address);
    const enqueue = (): Promise<T> => {
      const result = this.last.then(() => this.run(task));
      this.last = result.catch(() => {});
      return result;
    };
    const result = this.lastByAddress.get(address)?.then(enqueue) ?? enqueue();
    const done: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.lastByAddress.get(address) === done && this.lastByAddress.delete(address));
    this.lastByAddress.set(address, done);
    return result.finally(free);
  }

  private async run<T>(task: Task<T>): Promise<T> {
    this.stopAfter(MOST_MS);
    const { worker, tasks } = (this.thread ??= this.start());
    let giveUp = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        worker.once('exit', (giveUp = () => reject(new ApiError('BAD_USER_INPUT', 'ruleset.tooComplex'))));
        task(tasks).then(resolve, reject);
      });
    } finally {
      worker.off('exit', giveUp);
      this.stopAfter(IDLE_MS);
    }
  }

  private start(): Thread {
    const { port1, port2 } = new MessageChannel();
    const resourceLimits = { maxOldGenerationSizeMb: MOST_HEAP_MB };
    const worker = new Worker(WORKER, { workerData: port2, transferList: [port2], execArgv: [], resourceLimits });
    worker.on('error', (err) => {
      this.log.warn({ err }, 'The check of a definition failed');
      this.stop();
    });
    return { worker, tasks: wrap<Tasks>(port1 as unknown as Endpoint) };
  }

  private stopAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.stop(), ms).unref();
  }

  private stop(): void {
    void this.thread?.worker.terminate();
    this.thread = undefined;
  }
}
