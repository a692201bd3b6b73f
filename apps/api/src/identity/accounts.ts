import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Conflict, type EventStore, type StoredEvent } from '#event-store';
import { Changes } from '../changes.js';
import { STORE } from '../providers.js';
import { Sweeper, WHILE_IN_USE } from '../sweeper.js';
import { ACCOUNT_EVENTS, evolve, noAccount, type Account, type AccountEvent } from './account.js';
import type { Caller } from './caller.js';
import { isAccountId } from './secrets.js';

const ACCOUNT = 'account-';
const SECRETS = 'secrets-';
const CACHED_ACCOUNTS = 20_000;

function stored({ type, ...data }: { readonly type: string }): StoredEvent {
  return { type, data: JSON.stringify({ ...data, at: Date.now() }), metadata: '{}' };
}

/** Accounts in the store, behind a cache. A name and a key are in `secrets-<id>` alone, which erasure removes. */
@Injectable()
export class Accounts {
  private readonly cache = new LRUCache<string, Account>({ max: CACHED_ACCOUNTS, ...WHILE_IN_USE });
  private readonly loading = new Map<string, Promise<Account>>();
  private readonly changeListeners: ((accountId: string) => Promise<void>)[] = [];
  private readonly erasureListeners: ((accountId: string) => void)[] = [];

  constructor(
    @Inject(STORE) private readonly store: EventStore,
    changes: Changes,
    sweeper: Sweeper,
  ) {
    sweeper.add(() => this.cache.purgeStale());
    changes.on(ACCOUNT_EVENTS, (stream, length, type) => {
      if (!stream.startsWith(ACCOUNT)) return;
      const id = stream.slice(ACCOUNT.length);
      const known = this.cache.peek(id)?.length ?? 0;
      void (known < length ? this.changed(id) : this.tell(id));
      if (type === 'AccountErased') this.erased(id);
    });
  }

  /** None for an unknown or erased account. */
  async find(accountId: string): Promise<Caller | undefined> {
    return (await this.load(accountId)).caller;
  }

  /** None for an unknown or erased account. */
  async keyOf(accountId: string): Promise<Buffer | undefined> {
    return (await this.load(accountId)).caller?.key;
  }

  /** Ends the account's tokens, and destroys its name and key. Safe to repeat. */
  async erase(accountId: string): Promise<void> {
    const { length } = await this.update(accountId, ({ caller }) => (caller ? [{ type: 'AccountErased' }] : []));
    if (length === 0) return;
    this.erased(accountId);
    await this.store.erase(SECRETS + accountId);
  }

  /** The listener is called on every node, and may be called twice for one account. */
  onErased(listener: (accountId: string) => void): void {
    this.erasureListeners.push(listener);
  }

  /** The listener must not reject. A change made on this node is answered only after it has finished. */
  onChanged(listener: (accountId: string) => Promise<void>): void {
    this.changeListeners.push(listener);
  }

  cached(id: string): Account | undefined {
    return this.cache.get(id);
  }

  async load(id: string): Promise<Account> {
    return this.cache.get(id) ?? this.loading.get(id) ?? this.read(id);
  }

  /** Past the cache, if another node may have written what this one has not heard of yet. */
  async loadLatest(id: string): Promise<Account> {
    return this.store.shared ? this.read(id) : this.load(id);
  }

  /** Does nothing if the account exists. */
  async open(id: string, name: string, events: readonly AccountEvent[]): Promise<void> {
    const secrets = { type: 'SecretsKept', name, key: randomBytes(32).toString('base64') };
    await this.store.append(SECRETS + id, 0, [stored(secrets)]).catch((error: unknown) => {
      if (!(error instanceof Conflict)) throw error;
    });
    await this.update(id, ({ length }) => (length === 0 ? events : []));
  }

  /** Appends what `decide` gives, deciding again if somebody else wrote first. Returns what it decided on. */
  async update(id: string, decide: (account: Account) => readonly AccountEvent[]): Promise<Account> {
    for (;;) {
      const account = await this.loadLatest(id);
      const events = decide(account);
      if (events.length === 0) return account;
      try {
        await this.store.append(ACCOUNT + id, account.length, events.map(stored));
        return account;
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
      } finally {
        // After a failure too: the append may have happened.
        await this.changed(id);
      }
    }
  }

  private async read(id: string): Promise<Account> {
    if (!isAccountId(id)) return noAccount();
    const reading = this.fold(id);
    this.loading.set(id, reading);
    try {
      const account = await reading;
      // A change during the read has dropped it from `loading`, and what it found may be stale.
      if (this.loading.get(id) === reading && account.length > 0) this.cache.set(id, account);
      return account;
    } finally {
      if (this.loading.get(id) === reading) this.loading.delete(id);
    }
  }

  private async fold(id: string): Promise<Account> {
    const account = noAccount();
    for (const { type, data } of await this.store.read(ACCOUNT + id)) evolve(account, { type, ...JSON.parse(data) });
    const [secrets] = account.length > 0 ? await this.store.read(SECRETS + id) : [];
    if (!secrets) return account;
    if (account.erasedAt === undefined) {
      const { name, key } = JSON.parse(secrets.data) as { name: string; key: string };
      account.caller = { id, name, admin: false, key: Buffer.from(key, 'base64') };
    } else {
      // Finishes an erasure that a crash cut short.
      await this.store.erase(SECRETS + id);
    }
    return account;
  }

  private changed(id: string): Promise<unknown> {
    this.cache.delete(id);
    this.loading.delete(id);
    return this.tell(id);
  }

  private tell(id: string): Promise<unknown> {
    return Promise.all(this.changeListeners.map((listener) => listener(id)));
  }

  private erased(id: string): void {
    for (const listener of this.erasureListeners) listener(id);
  }
}
