import { Injectable } from '@nestjs/common';
import type { Client } from '../turns.js';
import { type CountName, Limiter, type RateName, tooMany } from './limiter.js';

interface Budget<Name> {
  readonly own: Name;
  readonly shared: Name;
}

const RATES = {
  work: { own: 'ownWork', shared: 'workPerAddress' },
  frames: { own: 'ownFrames', shared: 'framesPerAddress' },
  updates: { own: 'ownUpdates', shared: 'updatesPerAddress' },
  writes: { own: 'ownWrites', shared: 'writesPerAddress' },
} as const satisfies Record<string, Budget<RateName>>;

const COUNTS = {
  subscriptions: { own: 'ownSubscriptions', shared: 'subscriptionsPerAddress' },
  documents: { own: 'ownDocuments', shared: 'documentsPerAddress' },
} as const satisfies Record<string, Budget<CountName>>;

export type BudgetName = keyof typeof RATES;

/** A second allowance of the same size, so that what a client does of one kind never costs it the other. */
export const apart = ({ address, id }: Client, kind: string): Client => ({ address, id: id && `${id} ${kind}` });

/**
 * Limits that the people at one address share. Each has a small allowance of its own, enough to play, and draws on
 * the address's only beyond that. So nobody can spend what a neighbour needs.
 */
@Injectable()
export class Budgets {
  constructor(private readonly limiter: Limiter) {}

  /** Pays before the work, or throws RATE_LIMITED. */
  spend(budget: BudgetName, client: Client, amount = 1): void {
    if (!this.allows(budget, client, amount)) throw tooMany(RATES[budget].shared, this.waitFor(budget, client, amount));
  }

  /** Pays if it can. What costs more than half of the address's burst needs that half, and leaves it in debt. */
  allows(budget: BudgetName, client: Client, amount = 1): boolean {
    const { limiter } = this;
    if (!limiter.applies(client.address)) return true;
    const { own, shared } = RATES[budget];
    if (client.id && limiter.allows(own, client.id, amount)) return true;
    const key = sharedKey(client);
    if (limiter.waitFor(shared, key, Math.min(amount, Math.ceil(limiter.limits.rates[shared].burst / 2))) > 0)
      return false;
    limiter.charge(shared, key, amount);
    return true;
  }

  /** Pays for what cannot be refused any more. */
  charge(budget: BudgetName, client: Client, amount: number): void {
    if (this.allows(budget, client, amount)) return;
    const { own, shared } = RATES[budget];
    if (client.id) this.limiter.charge(own, client.id, amount);
    else this.limiter.charge(shared, sharedKey(client), amount);
  }

  /** Goes by the client's own allowance where that can pay, since neighbours may take the address's meanwhile. */
  waitFor(budget: BudgetName, client: Client, amount: number): number {
    const { limiter } = this;
    const { own, shared } = RATES[budget];
    // An operation pays for its work in steps, and the later ones are not known yet. So it is told to await the whole burst.
    const needed = budget === 'work' ? Infinity : amount;
    return client.id && amount <= limiter.limits.rates[own].burst
      ? limiter.waitFor(own, client.id, needed)
      : limiter.waitFor(shared, sharedKey(client), needed);
  }

  /** Takes places, or throws RATE_LIMITED. Returns how to free them. */
  hold(budget: keyof typeof COUNTS, client: Client, amount: number): () => void {
    const { limiter } = this;
    const { own, shared } = COUNTS[budget];
    if (!limiter.applies(client.address)) return limiter.hold(shared, client.address);
    return (client.id && limiter.tryHold(own, client.id, amount)) || limiter.hold(shared, sharedKey(client), amount);
  }
}

/** Those who have no token yet have a share of their own, or an account could keep newcomers from signing up. */
const sharedKey = ({ address, id }: Client): string => (id ? address : `${address} anonymous`);
