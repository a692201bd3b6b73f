import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import type { EventStore, LoggedEvent, Position } from '#event-store';
import { LOG, STORE } from './providers.js';

/** `length` is the least that the stream now holds, and `type` that of the event which brought it there. */
export type ChangeListener = (stream: string, length: number, type: string) => void;

/** Tells of every node's events of the types asked for, this one's too. A store that is not shared has nothing to tell. */
@Injectable()
export class Changes implements OnModuleInit, OnApplicationShutdown {
  private readonly listeners = new Map<string, ChangeListener>();
  private readonly stopping = new AbortController();
  private following: Promise<void> | undefined;

  constructor(
    @Inject(STORE) private readonly store: EventStore,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** Comes before the module starts. A type has one listener. */
  on(types: readonly string[], listener: ChangeListener): void {
    for (const type of types) this.listeners.set(type, listener);
  }

  async onModuleInit(): Promise<void> {
    // The head is taken before anything is cached, so that no change can fall between the two.
    if (this.store.shared) this.following = this.follow(await this.store.head());
  }

  async onApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await this.following;
  }

  private async follow(after: Position | undefined): Promise<void> {
    const { signal } = this.stopping;
    try {
      for await (const batch of this.store.followLog({ after, types: [...this.listeners.keys()] }, signal)) {
        for (const event of batch) this.tell(event);
      }
    } catch (error) {
      // The store follows through outages. After anything worse the caches would go stale unseen, so the process ends.
      if (!signal.aborted) throw error;
    }
  }

  private tell({ stream, revision, type }: LoggedEvent): void {
    try {
      this.listeners.get(type)?.(stream, revision + 1, type);
    } catch (err) {
      this.log.error({ err, stream }, 'A listener failed on a change');
    }
  }
}
