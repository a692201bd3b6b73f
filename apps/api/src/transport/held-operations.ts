import { Injectable } from '@nestjs/common';
import { Budgets } from '../limits/budgets.js';
import type { Client } from '../turns.js';
import type { Operation } from './compile.js';

interface Holding {
  readonly operation: Operation;
  readonly free: () => void;
  users: number;
}

/** A subscription keeps its operation in memory after the cache has let it go, so its client answers for the size. */
@Injectable()
export class HeldOperations {
  private readonly holdings = new Map<string, Holding>();

  constructor(private readonly budgets: Budgets) {}

  /** Gives the one copy that the subscriptions from this address share, or throws RATE_LIMITED. */
  hold(operation: Operation, client: Client): { operation: Operation; release: () => void } {
    const key = `${client.address} ${operation.id}`;
    const holding = this.holdings.get(key) ?? {
      operation,
      free: this.budgets.hold('documents', client, operation.size),
      users: 0,
    };
    this.holdings.set(key, holding);
    holding.users += 1;
    const release = (): void => {
      if (--holding.users > 0) return;
      this.holdings.delete(key);
      holding.free();
    };
    return { operation: holding.operation, release };
  }
}
