import { Inject, Injectable } from '@nestjs/common';
import type { EventStore, LoggedEvent, Position } from '#event-store';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import { checkedPageSize, cursorOf, keyIn } from '../lists/filters.js';
import { STORE } from '../providers.js';
import type { AdminAccountsArgs } from '../schema.generated.js';

export interface AccountPage {
  readonly accounts: readonly Caller[];
  readonly next: string | null;
}

interface Entry {
  readonly id: string;
  readonly createdAt: number;
  readonly name: string;
  suspended: boolean;
}

const TYPES = ['SecretsKept', 'AccountSuspended', 'AccountReinstated', 'AccountErased'];

/** Capitals come first, so that "ß" and "SS" meet. Russians write "ё" and "е" for each other. */
const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('ё', 'е')
    .replace(/\s+/g, ' ')
    .trim();

const precedes = (a: Entry, [createdAt, id]: readonly [number, string]): boolean =>
  a.createdAt < createdAt || (a.createdAt === createdAt && a.id < id);

/**
 * Finds accounts by name. An erased name must leave no trace on any disk, so the names are not in the index: they are
 * read into memory at the first search, and brought up to date at each later one.
 */
@Injectable()
export class Directory {
  /** Oldest first. */
  private readonly entries: Entry[] = [];
  private readonly byId = new Map<string, Entry>();
  private position: Position | undefined;
  private reading: Promise<void> | undefined;

  constructor(
    @Inject(STORE) private readonly store: EventStore,
    private readonly accounts: Accounts,
  ) {}

  /** Newest first. */
  async find({ name, suspended, first, after }: AdminAccountsArgs): Promise<AccountPage> {
    checkedPageSize(first);
    const before = after == null ? undefined : keyIn(after);
    await (this.reading ??= this.catchUp().finally(() => (this.reading = undefined)));

    const part = folded(name ?? '');
    const found: Entry[] = [];
    for (let i = this.entries.length - 1; i >= 0 && found.length <= first; i--) {
      const entry = this.entries[i] as Entry;
      const fits = entry.name.includes(part) && entry.suspended === (suspended ?? entry.suspended);
      if (fits && (!before || precedes(entry, before))) found.push(entry);
    }
    const last = found.length > first ? found[first - 1] : undefined;
    const accounts = await Promise.all(found.slice(0, first).map(({ id }) => this.accounts.find(id)));
    return {
      accounts: accounts.filter((account) => account !== undefined),
      next: last ? cursorOf([last.createdAt, last.id]) : null,
    };
  }

  private async catchUp(): Promise<void> {
    const [after, head] = [this.position, await this.store.head()];
    for await (const batch of this.store.readLog({ after, types: TYPES })) {
      for (const event of batch) this.apply(event);
    }
    // Or every search would read through all the games since the newest account.
    if (this.position === after) this.position = head;
  }

  private apply({ type, stream, data, position }: LoggedEvent): void {
    this.position = position;
    const id = stream.slice(stream.indexOf('-') + 1);
    const known = this.byId.get(id);
    if (type === 'SecretsKept') {
      const { name, at } = JSON.parse(data) as { name: string; at: number };
      const entry = { id, createdAt: at, name: folded(name), suspended: false };
      this.entries.splice(this.entries.findLastIndex((other) => precedes(other, [at, id])) + 1, 0, entry);
      this.byId.set(id, entry);
    } else if (known && type === 'AccountErased') {
      this.entries.splice(this.entries.lastIndexOf(known), 1);
      this.byId.delete(id);
    } else if (known) {
      known.suspended = type === 'AccountSuspended';
    }
  }
}
