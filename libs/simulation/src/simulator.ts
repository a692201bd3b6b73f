import { createRequire } from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, type Remote, wrap } from 'comlink';
import type { Ruleset } from '#domain';
import type { Result, Series } from './game.js';
import type { PlayBatch } from './worker.js';

const WORKER = createRequire(import.meta.url).resolve('#built/libs/simulation/src/worker.js');
const BATCH = 10;
/** A game is all short-lived objects, and a larger nursery is collected less often. */
const MEMORY = { maxYoungGenerationSizeMb: 96, maxOldGenerationSizeMb: 512 };

/** Some games of a series, by their numbers. */
export interface Batch {
  readonly series: Series;
  readonly first: number;
  readonly count: number;
}

export function* batchesOf(series: Series, count: number, first = 0): Generator<Batch> {
  for (let done = 0; done < count; done += BATCH)
    yield { series, first: first + done, count: Math.min(BATCH, count - done) };
}

interface Thread {
  readonly worker: Worker;
  readonly play: Remote<PlayBatch>;
  /** Rejects once the thread has ended. */
  readonly ended: Promise<never>;
}

function startThread(): Thread {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(WORKER, { workerData: port2, transferList: [port2], execArgv: [], resourceLimits: MEMORY });
  const ended = new Promise<never>((_, reject) =>
    worker.on('error', reject).on('exit', () => reject(new Error('The simulator has stopped'))),
  );
  ended.catch(() => {});
  return { worker, play: wrap(port1 as unknown as Endpoint), ended };
}

/** Plays games on threads of its own. It starts them as it needs them, and keeps them until it is closed. */
export class Simulator {
  private threads: Thread[] = [];

  constructor(private readonly size: number) {}

  /** Results come back in any order, but the same ones whatever the number of threads. */
  async play(
    { id, definition }: Ruleset,
    batches: Iterable<Batch>,
    onResults: (series: Series, results: readonly Result[]) => void,
  ): Promise<void> {
    const queue = batches[Symbol.iterator]();
    const work = async (_: unknown, place: number): Promise<void> => {
      for (let next; !(next = queue.next()).done;) {
        const { play, ended } = (this.threads[place] ??= startThread());
        onResults(next.value.series, await Promise.race([play(id, definition, next.value), ended]));
      }
    };
    await Promise.all(Array.from({ length: this.size }, work));
  }

  /** Whatever is being played fails. */
  async close(): Promise<void> {
    await Promise.all(this.threads.splice(0).map(({ worker }) => worker.terminate()));
  }
}
