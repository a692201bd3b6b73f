import { setTimeout as sleep } from 'node:timers/promises';
import { Conflict, StoreUnavailable } from '../port.js';
import type { EventStore, LoggedEvent, LogQuery, Position, StoredEvent } from '../port.js';
import type { Group } from './tables.js';
import { TablesThread } from './thread.js';

interface Append {
  readonly stream: string;
  readonly length: number;
  readonly events: readonly StoredEvent[];
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

interface Follower {
  readonly types: ReadonlySet<string> | undefined;
  behind: boolean;
  wake?: () => void;
}

const RETRY_MS = 100;

export class SqliteStore implements EventStore {
  readonly name = 'sqlite';
  readonly shared = false;
  private readonly followers = new Set<Follower>();
  private queued: Append[] = [];
  private committing: Promise<void> | undefined;
  private writeFailed = false;
  private closed = false;

  private constructor(
    private readonly tables: TablesThread,
    readonly id: string,
  ) {}

  static async open(dataDir: string): Promise<SqliteStore> {
    const tables = await TablesThread.open(dataDir);
    return new SqliteStore(tables, await tables.call('id'));
  }

  append(stream: string, length: number, events: readonly StoredEvent[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.queued.push({ stream, length, events, resolve, reject });
      this.committing ??= this.commitQueued();
    });
  }

  read(stream: string, from = 0, limit = 2 ** 31): Promise<StoredEvent[]> {
    return this.tables.call('read', stream, from, limit);
  }

  async erase(stream: string): Promise<void> {
    await this.tables.call('erase', stream);
    await this.scrub();
  }

  erased(): Promise<string[]> {
    return this.tables.call('erased');
  }

  async *readLog({ after, types }: LogQuery): AsyncIterable<readonly LoggedEvent[]> {
    for (let through = Number(after ?? 0), more = true; more;) {
      const page = await this.tables.call('page', through, types);
      if (page.events.length > 0) yield page.events;
      ({ through, more } = page);
    }
  }

  async *followLog({ after, types }: LogQuery, signal: AbortSignal): AsyncIterable<readonly LoggedEvent[]> {
    const follower: Follower = { types: types && new Set(types), behind: true };
    const stop = (): void => follower.wake?.();
    signal.addEventListener('abort', stop);
    this.followers.add(follower);
    try {
      for (let through = Number(after ?? 0); !signal.aborted && !this.closed;) {
        if (!follower.behind) {
          await new Promise<void>((wake) => (follower.wake = wake));
          continue;
        }
        follower.behind = false;
        const page = await this.tables.call('page', through, types).catch(() => sleep(RETRY_MS));
        follower.behind ||= page?.more ?? true;
        through = page?.through ?? through;
        if (page?.events.length && !signal.aborted) yield page.events;
      }
    } finally {
      this.followers.delete(follower);
      signal.removeEventListener('abort', stop);
    }
  }

  async head(): Promise<Position | undefined> {
    const last = await this.tables.call('head');
    return last === 0 ? undefined : String(last);
  }

  raiseFormat(): Promise<void> {
    return this.tables.call('raiseFormat');
  }

  async ping(): Promise<void> {
    await this.tables.call(this.writeFailed ? 'probe' : 'head');
    this.writeFailed = false;
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const follower of this.followers) follower.wake?.();
    await this.committing;
    await this.tables.close();
  }

  /** Clears the files of what has been erased. Nobody may ask again after a failure, so it goes on trying. */
  private async scrub(): Promise<void> {
    try {
      while (!(await this.tables.call('checkpoint'))) await sleep(RETRY_MS);
    } catch (error) {
      if (!this.closed) setTimeout(() => void this.scrub().catch(() => undefined), RETRY_MS).unref();
      throw error;
    }
  }

  /** One group is with the worker at a time; whatever arrives meanwhile, and in the turn after, makes the next. */
  private async commitQueued(): Promise<void> {
    while (this.queued.length > 0) {
      await new Promise(setImmediate);
      const appends = this.queued;
      this.queued = [];
      try {
        this.settle(appends, await this.tables.call('append', flatten(appends)));
        this.writeFailed = false;
      } catch (error) {
        this.writeFailed = error instanceof StoreUnavailable;
        for (const append of appends) append.reject(error);
      }
    }
    this.committing = undefined;
  }

  private settle(appends: readonly Append[], conflicts: readonly number[]): void {
    for (const index of conflicts) {
      const { stream, length, reject } = appends[index] as Append;
      reject(new Conflict(`${stream} does not hold exactly ${length} events.`));
    }
    // Those that have just been rejected stay so.
    for (const append of appends) append.resolve();
    for (const follower of this.followers) {
      const { types } = follower;
      if (types && !appends.some(({ events }) => events.some(({ type }) => types.has(type)))) continue;
      follower.behind = true;
      follower.wake?.();
    }
  }
}

function flatten(appends: readonly Append[]): Group {
  const group: Group = [];
  for (const { stream, length, events } of appends) {
    group.push(stream, length, events.length);
    for (const { type, data, metadata } of events) group.push(type, data, metadata);
  }
  return group;
}
