import { Injectable, type OnApplicationShutdown } from '@nestjs/common';

const SWEEP_MS = 10_000;

/** For an `LRUCache` whose entries leave after a minute without use. Its `purgeStale` needs a `Sweeper`. */
export const WHILE_IN_USE = { ttl: 60_000, ttlResolution: 1000, updateAgeOnGet: true } as const;

/** Clears out what is kept for clients that have gone, so that memory follows the present load and not the past. */
@Injectable()
export class Sweeper implements OnApplicationShutdown {
  private readonly chores: (() => void)[] = [];
  private readonly timer = setInterval(() => this.sweep(), SWEEP_MS).unref();

  add(chore: () => void): void {
    this.chores.push(chore);
  }

  sweep(): void {
    for (const chore of this.chores) chore();
  }

  onApplicationShutdown(): void {
    clearInterval(this.timer);
  }
}
