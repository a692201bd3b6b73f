import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Refusal, type Ruleset } from '#domain';
import {
  type Batch,
  batchesOf,
  Scoreboard,
  type Series,
  type SeriesReport,
  SimulatedGame,
  Simulator,
} from '#simulation';
import { ApiError } from '../errors.js';
import { Limiter } from '../limits/limiter.js';
import { Sweeper } from '../sweeper.js';

const GAMES = 400;
/** No more games are begun after the first of these, and the thread is ended at the second. */
const TIME_MS = { enough: 4000, most: 20_000 };
const LONGEST_LINE = 8;
const IDLE_MS = 60_000;

/** This node's simulations. They take turns on one thread of their own, so that none holds up a game. */
@Injectable()
export class Simulations implements OnApplicationShutdown {
  private readonly simulator = new Simulator(1);
  private readonly recent = new LRUCache<string, Promise<SeriesReport>>({ max: 500 });
  private line: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private usedAt = 0;
  private closed = false;

  constructor(
    private readonly limiter: Limiter,
    sweeper: Sweeper,
  ) {
    sweeper.add(() => {
      if (this.waiting === 0 && Date.now() - this.usedAt > IDLE_MS) void this.simulator.close();
    });
  }

  report(address: string, ruleset: Ruleset, series: Series): Promise<SeriesReport> {
    const key = JSON.stringify([ruleset.id, series]);
    const known = this.recent.get(key);
    if (known) return known;
    requireLawful(ruleset, series);
    if (this.waiting >= LONGEST_LINE) throw busy();
    this.limiter.check(['simulationsPerAddress', address]);
    const free = this.limiter.hold('leansPerAddress', address);
    this.limiter.charge('simulationsPerAddress', address);

    this.waiting += 1;
    const report = this.line
      .then(() => this.play(ruleset, series))
      .finally(() => {
        this.waiting -= 1;
        free();
      });
    this.line = report.catch(() => this.recent.delete(key));
    this.recent.set(key, report);
    return report;
  }

  onApplicationShutdown(): Promise<void> {
    this.closed = true;
    return this.simulator.close();
  }

  private async play(ruleset: Ruleset, series: Series): Promise<SeriesReport> {
    if (this.closed) throw busy();
    const began = (this.usedAt = Date.now());
    function* batches(): Generator<Batch> {
      for (const batch of batchesOf(series, GAMES)) if (Date.now() - began < TIME_MS.enough) yield batch;
    }
    const scoreboard = new Scoreboard(ruleset, series.seats);
    const guard = setTimeout(() => void this.simulator.close(), TIME_MS.most);
    try {
      await this.simulator.play(ruleset, batches(), (_, results) => scoreboard.add(...results));
      return scoreboard.report();
    } catch (error) {
      await this.simulator.close();
      throw this.closed || Date.now() - began >= TIME_MS.most ? busy() : error;
    } finally {
      clearTimeout(guard);
    }
  }
}

function requireLawful(ruleset: Ruleset, series: Series): void {
  try {
    new SimulatedGame(ruleset, series, 0);
  } catch (error) {
    throw error instanceof Refusal ? new ApiError(error.code, ...error.why).with({ rule: error.rule }) : error;
  }
}

const busy = (): ApiError =>
  new ApiError('RATE_LIMITED', 'limits.simulatorBusy').with({ retryAfterMs: TIME_MS.enough });
