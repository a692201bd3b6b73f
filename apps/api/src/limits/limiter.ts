import { Inject, Injectable } from '@nestjs/common';
import { TokenBucket } from 'limiter';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../errors.js';
import { SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { Sweeper } from '../sweeper.js';
import { TRUSTED } from './addresses.js';
import type { Limits } from '../limit-table.js';

export type RateName = keyof Limits['rates'];
export type CountName = keyof Limits['counts'];

const KEYS_PER_RATE = 50_000;
const ANSWER_BYTES_PER_WORK = 10_000;
/** Nobody knows when a place will come free. */
const RETRY_COUNT_MS = 10_000;

export function tooMany(limit: RateName | CountName, retryAfterMs = RETRY_COUNT_MS): ApiError {
  return new ApiError('RATE_LIMITED', `limits.${limit}`).with({ retryAfterMs });
}

/** This node's rates and counts, each kept by a key: an address or an account's id. */
@Injectable()
export class Limiter {
  private readonly buckets: Partial<Record<RateName, LRUCache<string, TokenBucket>>> = {};
  private readonly held = new Map<string, number>();

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    sweeper: Sweeper,
  ) {
    sweeper.add(() => this.dropFullBuckets());
  }

  get enabled(): boolean {
    return this.settings.rateLimit;
  }

  /** Spends one, or throws RATE_LIMITED. */
  take(rate: RateName, key: string): void {
    const bucket = this.bucket(rate, key);
    if (bucket && !bucket.tryRemoveTokens(1)) throw tooMany(rate, Math.max(1, bucket.getWaitTime(1)));
  }

  /** Spends one if there is one. */
  allows(rate: RateName, key: string): boolean {
    return this.bucket(rate, key)?.tryRemoveTokens(1) ?? true;
  }

  /** Throws RATE_LIMITED if `take` would, and spends nothing. */
  check(rate: RateName, key: string): void {
    const wait = this.bucket(rate, key)?.getWaitTime(1);
    if (wait) throw tooMany(rate, wait);
  }

  /** Pays for what is already done, on credit if need be. */
  charge(rate: RateName, key: string, amount = 1): void {
    const bucket = this.bucket(rate, key);
    if (bucket) bucket.content -= amount;
  }

  /** A long answer is work too, though that is known only afterwards. */
  chargeAnswer(address: string, bytes: number): void {
    if (bytes > ANSWER_BYTES_PER_WORK) this.charge('workPerAddress', address, bytes / ANSWER_BYTES_PER_WORK);
  }

  /** The most that a count may reach while limits are `enabled`. */
  most(count: CountName): number {
    return this.settings.limits.counts[count];
  }

  /** Takes places, or throws RATE_LIMITED. Returns how to free them, which is to be done once. */
  hold(count: CountName, key: string, amount = 1): () => void {
    if (!this.applies(key)) return free;
    const place = `${count} ${key}`;
    const taken = this.held.get(place) ?? 0;
    if (taken + amount > this.most(count)) throw tooMany(count);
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

  private applies(key: string): boolean {
    return this.enabled && key !== TRUSTED;
  }

  private bucket(rate: RateName, key: string): TokenBucket | undefined {
    if (!this.applies(key)) return undefined;
    const buckets = (this.buckets[rate] ??= new LRUCache({ maxSize: KEYS_PER_RATE, sizeCalculation: () => 1 }));
    let bucket = buckets.get(key);
    if (!bucket) {
      const { burst, perMinute } = this.settings.limits.rates[rate];
      bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perMinute, interval: 'minute' });
      bucket.content = burst;
      buckets.set(key, bucket);
    }
    return bucket;
  }
}

function free(): void {}
