import { Inject, Injectable } from '@nestjs/common';
import { TokenBucket } from 'limiter';
import { LRUCache } from 'lru-cache';
import type { Cause } from '#words';
import { ApiError } from '../errors.js';
import type { Limits } from '../limit-table.js';
import { SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { Sweeper } from '../sweeper.js';
import { TRUSTED } from './addresses.js';

export type RateName = keyof Limits['rates'];
export type CountName = keyof Limits['counts'];

/** An allowance of one's own refuses nothing: beyond it, the address's is drawn on. */
type Refusing<Name> = Exclude<Name, `own${string}`>;

export type KeyedRate = readonly [Refusing<RateName>, key: string];

const KEYS_PER_RATE = 50_000;

/** Nobody knows when a count will have room, so this only keeps a client from asking without pause. */
const RETRY_COUNT_MS = 10_000;

export function tooMany(limit: Refusing<RateName | CountName>, retryAfterMs = RETRY_COUNT_MS): ApiError {
  // TypeScript matches at most 25 keys against a union of tuples.
  const reason: Cause[0] = `limits.${limit}`;
  return new ApiError('RATE_LIMITED', ...([reason] as Cause)).with({ retryAfterMs });
}

/** This node's rates and counts, each kept by a key: an address or an account's id. */
@Injectable()
export class Limiter {
  readonly enabled: boolean;
  readonly limits: Limits;
  private readonly buckets: Partial<Record<RateName, LRUCache<string, TokenBucket>>> = {};
  private readonly held = new Map<string, number>();

  constructor(@Inject(SETTINGS) { rateLimit, limits }: Settings, sweeper: Sweeper) {
    this.enabled = rateLimit;
    this.limits = limits;
    sweeper.add(() => this.dropFullBuckets());
  }

  applies(key: string): boolean {
    return this.enabled && key !== TRUSTED;
  }

  /** Spends it, or throws RATE_LIMITED. More than the burst needs the whole burst, and leaves a debt. */
  take(rate: Refusing<RateName>, key: string, amount = 1): void {
    const wait = this.waitFor(rate, key, amount);
    if (wait > 0) throw tooMany(rate, wait);
    this.charge(rate, key, amount);
  }

  /** Throws RATE_LIMITED unless each has one to spend. It tells the longest wait, so that the next try passes. */
  check(...rates: KeyedRate[]): void {
    let longest: [Refusing<RateName>, number] | undefined;
    for (const [rate, key] of rates) {
      const wait = this.waitFor(rate, key, 1);
      if (wait > (longest?.[1] ?? 0)) longest = [rate, wait];
    }
    if (longest) throw tooMany(...longest);
  }

  /** Milliseconds until there is so much to spend, or until the whole burst is, if that is less. */
  waitFor(rate: RateName, key: string, amount: number): number {
    const bucket = this.bucket(rate, key);
    return bucket ? bucket.getWaitTime(Math.min(amount, bucket.bucketSize)) : 0;
  }

  /** Spends it if it is there. */
  allows(rate: RateName, key: string, amount = 1): boolean {
    return this.bucket(rate, key)?.tryRemoveTokens(amount) ?? true;
  }

  /** Spends it, on credit if need be. */
  charge(rate: RateName, key: string, amount = 1): void {
    const bucket = this.bucket(rate, key);
    if (!bucket) return;
    bucket.drip();
    bucket.content -= amount;
  }

  /** Takes places, or throws RATE_LIMITED. Returns how to free them, which is to be done once. */
  hold(count: Refusing<CountName>, key: string, amount = 1): () => void {
    const free = this.tryHold(count, key, amount);
    if (!free) throw tooMany(count);
    return free;
  }

  tryHold(count: CountName, key: string, amount = 1): (() => void) | undefined {
    if (!this.applies(key)) return nothingToFree;
    const place = `${count} ${key}`;
    const taken = this.held.get(place) ?? 0;
    if (taken + amount > this.limits.counts[count]) return undefined;
    this.held.set(place, taken + amount);
    return () => {
      const left = (this.held.get(place) ?? 0) - amount;
      if (left > 0) this.held.set(place, left);
      else this.held.delete(place);
    };
  }

  /** A full bucket is the same as none. */
  private dropFullBuckets(): void {
    for (const buckets of Object.values(this.buckets)) {
      for (const [key, bucket] of [...buckets]) {
        bucket.drip();
        if (bucket.content >= bucket.bucketSize) buckets.delete(key);
      }
    }
  }

  private bucket(rate: RateName, key: string): TokenBucket | undefined {
    if (!this.applies(key)) return undefined;
    const buckets = (this.buckets[rate] ??= new LRUCache({ maxSize: KEYS_PER_RATE, sizeCalculation: () => 1 }));
    let bucket = buckets.get(key);
    if (!bucket) {
      const { burst, perMinute } = this.limits.rates[rate];
      bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perMinute, interval: 'minute' });
      bucket.content = burst;
      buckets.set(key, bucket);
    }
    return bucket;
  }
}

function nothingToFree(): void {}
