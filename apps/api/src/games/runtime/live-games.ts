import { type BeforeApplicationShutdown, Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import type { EventStore } from '#event-store';
import { Definitions } from '../../catalogue/definitions.js';
import { Accounts } from '../../identity/accounts.js';
import { LOG, STORE } from '../../providers.js';
import { Alarm } from './alarm.js';
import { BotSeats } from './bot-seats.js';
import { owesErasureNotice, tellOfErasures } from './erasure-notices.js';
import { LiveGame } from './live-game.js';
import { LONG_GAME } from './long-games.js';
import type { Services } from './reading.js';

const IDLE_MS = 20_000;
const SWEEP_MS = 2000;
/** Of the long games that have ended and that nobody watches, only the latest used stay, up to so many events. */
const SPARE_EVENTS = 100_000;

interface Entry {
  readonly live: LiveGame;
  readonly alarm: Alarm;
  readonly bots: BotSeats;
}

/** The games that this node holds in memory: those that it is serving, and no others for long. */
@Injectable()
export class LiveGames implements BeforeApplicationShutdown {
  readonly services: Services;
  private readonly entries = new Map<string, Entry>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(
    @Inject(STORE) store: EventStore,
    @Inject(LOG) log: Logger,
    accounts: Accounts,
    definitions: Definitions,
  ) {
    this.services = { store, log, keyOf: (id) => accounts.keyOf(id), rulesOf: (header) => definitions.of(header) };
    accounts.onErased((id) => {
      for (const { live } of this.entries.values()) if (live.forget(id)) tellOfErasures(live);
    });
  }

  get size(): number {
    return this.entries.size;
  }

  /** It loads at its first job. */
  get(id: string): LiveGame {
    return (this.entries.get(id) ?? this.admit(id)).live;
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.sweeper);
    const all = [...this.entries.values()];
    for (const entry of all) this.evict(entry);
    await Promise.all(all.map(async ({ live }) => live.busy));
  }

  /** Evicts every game that has been idle since `idleSince`. The index of due times wakes it for its deadline. */
  sweep(idleSince = Date.now() - IDLE_MS): void {
    const spare: Entry[] = [];
    for (const entry of this.entries.values()) {
      const { live, bots } = entry;
      if (live.busy || live.watcherCount > 0 || bots.busy) continue;
      if (live.usedAt <= idleSince || !live.chronicle.exists) this.evict(entry);
      else if (live.length > LONG_GAME && live.game.ending) spare.push(entry);
    }
    let kept = 0;
    for (const entry of spare.sort((a, b) => b.live.usedAt - a.live.usedAt)) {
      if (kept > SPARE_EVENTS) this.evict(entry);
      kept += entry.live.length;
    }
  }

  private admit(id: string): Entry {
    const live: LiveGame = new LiveGame(id, this.services, (news) => {
      alarm.review();
      bots.review(news);
      if (owesErasureNotice(live)) tellOfErasures(live);
    });
    const alarm = new Alarm(live);
    const bots = new BotSeats(live, this.services.log);
    const entry = { live, alarm, bots };
    this.entries.set(id, entry);
    return entry;
  }

  private evict({ live, alarm, bots }: Entry): void {
    alarm.stop();
    bots.stop();
    this.entries.delete(live.id);
  }
}
