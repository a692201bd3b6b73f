import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { Conflict, type EventStore, StoreUnavailable } from '#event-store';
import { Accounts } from '../identity/accounts.js';
import { ERASURE_EVENTS, type ErasureEvent } from '../lists/erasure-events.js';
import { NodeIndex } from '../lists/node-index.js';
import { rest } from '../lists/projector.js';
import { LOG, STORE } from '../providers.js';
import { Departures } from './departures.js';

/** How often to look for erasures that were cut short, and how long one is left to the node that began it. */
const REVIEW_MS = 30_000;

/** Erases accounts. Each step is safe to repeat, so any node can finish what a crash cut short. */
@Injectable()
export class Erasure implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(
    @Inject(STORE) private readonly store: EventStore,
    @Inject(LOG) private readonly log: Logger,
    private readonly index: NodeIndex,
    private readonly departures: Departures,
    private readonly accounts: Accounts,
  ) {}

  async erase(account: string): Promise<void> {
    await this.record(account, 0);
    await this.departures.leaveGames(account, 'erased');
    await this.accounts.erase(account);
    // Its tokens worked until now, so it may have joined another meanwhile.
    await this.departures.leaveGames(account, 'erased');
    await this.record(account, 1);
    this.log.info({ account }, 'An account is erased');
  }

  onApplicationBootstrap(): void {
    void this.review();
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async review(): Promise<void> {
    const { signal } = this.stopping;
    const report = (message: string, err: unknown): void => {
      if (!signal.aborted) this.log[err instanceof StoreUnavailable ? 'warn' : 'error']({ err }, message);
    };
    // At first the index may be far behind. From then on it keeps up by itself, and reports its own faults.
    await this.index.projectors.games.sync().catch(() => {});
    for (let by = Date.now(); !signal.aborted; by = Date.now() - REVIEW_MS) {
      const accounts = await this.index.games.erasures(by).catch((err) => report('The erasures cannot be read', err));
      for (const account of accounts ?? []) {
        await this.erase(account).catch((err) => report('An erasure is unfinished, and will be tried again', err));
      }
      await rest(REVIEW_MS, signal);
    }
  }

  private async record(account: string, step: 0 | 1): Promise<void> {
    const data = JSON.stringify({ account, at: Date.now() } satisfies ErasureEvent);
    try {
      await this.store.append(`erasure-${account}`, step, [{ type: ERASURE_EVENTS[step], data, metadata: '{}' }]);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
}
