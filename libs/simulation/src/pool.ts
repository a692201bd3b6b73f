import { createRequire } from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, type Remote, wrap } from 'comlink';
import type { Result, Series } from './game.js';
import type { PlayBatch } from './worker.js';

const WORKER = createRequire(import.meta.url).resolve('#built/libs/simulation/src/worker.js');
const BATCH = 20;
/** A game is all short-lived objects, and a larger nursery is collected less often. */
const LIMITS = { maxYoungGenerationSizeMb: 96 };

function startWorker(): { worker: Worker; play: Remote<PlayBatch> } {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(WORKER, { workerData: port2, transferList: [port2], execArgv: [], resourceLimits: LIMITS });
  return { worker, play: wrap(port1 as unknown as Endpoint) };
}

/** Plays `games` games of each series. They come back in any order, but the same ones whatever the number of threads. */
export async function playAll(
  all: readonly Series[],
  games: number,
  threads: number,
  onResults: (series: Series, results: readonly Result[]) => void,
): Promise<void> {
  function* batches(): Generator<[Series, number]> {
    for (const series of all) for (let first = 0; first < games; first += BATCH) yield [series, first];
  }
  const queue = batches();
  const length = Math.min(threads, all.length * Math.ceil(games / BATCH));
  const workers = Array.from({ length }, startWorker);

  const work = async (play: Remote<PlayBatch>): Promise<void> => {
    for (const [series, first] of queue) onResults(series, await play(series, first, Math.min(BATCH, games - first)));
  };
  const crashes = workers.map(({ worker }) => new Promise((_, reject) => worker.once('error', reject)));
  try {
    await Promise.race([Promise.all(workers.map(({ play }) => work(play))), ...crashes]);
  } finally {
    await Promise.all(workers.map(({ worker }) => worker.terminate()));
  }
}
