import { workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { compile, type Definition, type Ruleset } from '#domain';
import { type Result, SimulatedGame } from './game.js';
import type { Batch } from './simulator.js';

let latest: Ruleset | undefined;

/** An id must stand for one definition. */
function playBatch(id: string, definition: Definition, { series, first, count }: Batch): Result[] {
  const ruleset = (latest = latest?.id === id ? latest : compile(definition, id));
  return Array.from({ length: count }, (_, i) => new SimulatedGame(ruleset, series, first + i).play());
}

export type PlayBatch = typeof playBatch;

expose(playBatch, workerData as Endpoint);
