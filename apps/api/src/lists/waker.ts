import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import type { GameEvent } from '#domain';
import { type EventStore, StoreUnavailable } from '#event-store';
import { BOT_PATIENCE_MS, botsMayMove } from '#projections/lists';
import { Games } from '../games/games.js';
import { GAME_STREAM } from '../games/streams.js';
import { ADMIN } from '../identity/caller.js';
import { LOG, STORE } from '../providers.js';
import type { Due } from './index-file/games.js';
import { NodeIndex } from './node-index.js';
import { rest } from './projector.js';

/** A node that holds a game in memory keeps its timers, and gets this long to act first. */
const GRACE_MS = 500;
const POLL_MS = 500;
const AT_ONCE = 8;
const GLANCE_EVENTS = 500;
const RETRY_OUTAGE_MS = 1000;
const RETRY_DAMAGED_MS = 60_000;
const LONGEST_SLEEP_MS = 86_400_000;

/** Wakes the games that are due and that no client has asked for: their deadlines fire, and their bots move. */
@Injectable()
export class Waker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly waking = new Map<string, Promise<void>>();
  private running: Promise<void> | undefined;

  constructor(
    private readonly index: NodeIndex,
    private readonly games: Games,
    @Inject(STORE) private readonly store: EventStore,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.running = this.run();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.wakeDue().catch((err: unknown) => this.log.error({ err }, 'The due times cannot be read'));
      // Uneven, so that nodes do not all reach for a game at once.
      await (this.waking.size < AT_ONCE
        ? rest(POLL_MS * (0.5 + Math.random()), signal)
        : Promise.race(this.waking.values()));
    }
    await Promise.all(this.waking.values());
  }

  private async wakeDue(): Promise<void> {
    // Until then, games that ended long ago may still look open.
    if (!this.index.projectors.games.caughtUp) return;
    for (const due of await this.index.games.due(Date.now() - GRACE_MS, 2 * AT_ONCE)) {
      if (this.waking.size >= AT_ONCE || this.waking.has(due.id)) continue;
      this.waking.set(
        due.id,
        this.wake(due).finally(() => this.waking.delete(due.id)),
      );
    }
  }

  private async wake(due: Due): Promise<void> {
    let damaged = false;
    const next = await this.nextWaking(due).catch((err: unknown) => {
      if (err instanceof StoreUnavailable) return Date.now() + RETRY_OUTAGE_MS;
      this.log.error({ err, game: due.id }, 'A game cannot be woken');
      damaged = true;
      return Date.now() + RETRY_DAMAGED_MS;
    });
    const now = Date.now();
    try {
      await this.index.games.postpone(due, Math.min(Math.max(next, now), now + LONGEST_SLEEP_MS), now, damaged);
    } catch (err) {
      this.log.error({ err, game: due.id }, 'A due time cannot be written');
      await rest(RETRY_OUTAGE_MS, this.stopping.signal);
    }
  }

  /** Bots that have yet to move are looked in on again, since this node may die before they do. */
  private async nextWaking({ id, revision, damaged }: Due): Promise<number> {
    const later = this.store.shared && !damaged ? await this.glance(id, revision) : 0;
    if (later > Date.now()) return later;
    const due = await this.games.wake(id);
    const { game } = await this.games.open(id, ADMIN);
    return botsMayMove(game) ? Math.min(due, Date.now() + BOT_PATIENCE_MS) : due;
  }

  /** Another node has most likely moved the bots. The last few events show that, without loading the game here. */
  private async glance(id: string, revision: number): Promise<number> {
    const events = await this.store.read(GAME_STREAM + id, revision + 1, GLANCE_EVENTS);
    const readiness = events.flatMap(({ type, data }) =>
      type === 'ReadinessChanged' ? (JSON.parse(data) as GameEvent) : [],
    );
    return this.index.games.dueAfter(id, readiness);
  }
}
