import { type BeforeApplicationShutdown, Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import type { EventStore } from '#event-store';
import { Changes } from '../../changes.js';
import { Accounts } from '../../identity/accounts.js';
import { LOG, STORE } from '../../providers.js';
import { Alarm } from './alarm.js';
import { BotSeats } from './bot-seats.js';
import { GAME_STREAM, LiveGame } from './live-game.js';
import type { Services } from './reading.js';

const IDLE_MS = 20_000;
const SWEEP_MS = 2000;

interface Resident {
  readonly live: LiveGame;
  readonly alarm: Alarm;
  readonly bots: BotSeats;
}

/** The games that this node holds in memory: those that it is serving, and no others for long. */
@Injectable()
export class Residents implements BeforeApplicationShutdown {
  readonly services: Services;
  private readonly residents = new Map<string, Resident>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(@Inject(STORE) store: EventStore, @Inject(LOG) log: Logger, accounts: Accounts, changes: Changes) {
    this.services = { store, log, keyOf: (id) => accounts.keyOf(id) };
    changes.on((stream, length) => {
      const live = stream.startsWith(GAME_STREAM)
        ? this.residents.get(stream.slice(GAME_STREAM.length))?.live
        : undefined;
      // For the subscribers here. If it fails, the game tries again by itself.
      if (live && live.length < length) live.refresh(length).catch(() => {});
    });
    accounts.onErased((id) => {
      for (const { live } of this.residents.values()) live.forget(id);
    });
  }

  get size(): number {
    return this.residents.size;
  }

  /** It loads at its first job. */
  get(id: string): LiveGame {
    return (this.residents.get(id) ?? this.admit(id)).live;
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.sweeper);
    const all = [...this.residents.values()];
    for (const resident of all) this.evict(resident);
    await Promise.all(all.map(async ({ live }) => live.busy));
  }

  /** Evicts every game that has been idle since `idleSince`. The index of due times wakes it for its deadline. */
  sweep(idleSince = Date.now() - IDLE_MS): void {
    for (const resident of this.residents.values()) {
      const { live, bots } = resident;
      const needed = live.busy || live.watchers.size > 0 || bots.busy;
      if (!needed && (live.usedAt <= idleSince || !live.chronicle.exists)) this.evict(resident);
    }
  }

  private admit(id: string): Resident {
    const live: LiveGame = new LiveGame(id, this.services, (news) => {
      alarm.review();
      bots.review(news);
    });
    const alarm = new Alarm(live);
    const bots = new BotSeats(live, this.services.log);
    const resident = { live, alarm, bots };
    this.residents.set(id, resident);
    return resident;
  }

  private evict({ live, alarm, bots }: Resident): void {
    alarm.stop();
    bots.stop();
    this.residents.delete(live.id);
  }
}
