import type { Limiter } from '../limits/limiter.js';
import type { Operation } from './compile.js';

interface Holding {
  readonly operation: Operation;
  readonly free: () => void;
  users: number;
}

/** A subscription keeps its operation in memory after the cache has let it go, so its address answers for the size. */
export class HeldOperations {
  private readonly holdings = new Map<string, Holding>();

  constructor(private readonly limiter: Limiter) {}

  /** Gives the one copy that this address's subscriptions share, or throws RATE_LIMITED. */
  hold(operation: Operation, address: string): { operation: Operation; release: () => void } {
    const key = `${address} ${operation.id}`;
    const holding = this.holdings.get(key) ?? {
      operation,
      free: this.limiter.hold('documentsPerAddress', address, operation.size),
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
