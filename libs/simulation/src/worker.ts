import { workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { type Result, type Series, SimulatedGame } from './game.js';

function playBatch(series: Series, first: number, count: number): Result[] {
  return Array.from({ length: count }, (_, i) => new SimulatedGame(series, first + i).play());
}

export type PlayBatch = typeof playBatch;

expose(playBatch, workerData as Endpoint);
