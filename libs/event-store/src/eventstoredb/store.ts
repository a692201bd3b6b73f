import { randomUUID } from 'node:crypto';
import { type RecordedEvent, START, StreamDeletedError, WrongExpectedVersionError } from '@eventstore/db-client';
import { phrase } from '#words';
import { FORMAT, requireKnownFormat } from '../format.js';
import { Conflict, STREAM_DELETED, StreamTruncated } from '../port.js';
import type { Appended, EventStore, LoggedEvent, LogQuery, Position, StoredEvent } from '../port.js';
import { protect } from './acl.js';
import { Address } from './address.js';
import { Connection } from './connection.js';
import { endsAppend, PREFIX, toAppend, toStored, writePosition } from './events.js';
import { BUFFER, LEADER, type Link } from './link.js';
import { Log } from './log.js';
import type { Reading } from './reading.js';
import { subscribe } from './subscription.js';

const FORMAT_STREAM = 'lichina-format';
/** It has an event once the streams from before there were ACLs have all been given one. */
const ACL_STREAM = 'lichina-acl';

export class EventStoreDbStore implements EventStore {
  readonly name = 'eventstoredb';
  readonly shared = true;
  id = '';
  private readonly connection: Connection;
  private readonly log: Log;
  private readonly appends = new Set<Promise<void>>();

  private constructor(private readonly address: Address) {
    this.connection = new Connection(address);
    this.log = new Log(this.connection);
  }

  static async open(url: string): Promise<EventStoreDbStore> {
    const store = new EventStoreDbStore(new Address(url));
    try {
      await store.ping();
      store.id = await store.identify(1);
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  append(stream: string, length: number, events: readonly StoredEvent[]): Promise<void> {
    const appended = this.write(PREFIX + stream, length, events).finally(() => this.appends.delete(appended));
    this.appends.add(appended);
    return appended;
  }

  async read(stream: string, from = 0, limit?: number): Promise<StoredEvent[]> {
    const events = (await this.readFrom(PREFIX + stream, from, limit).catch(unlessDeleted)) ?? [];
    if (Number(events[0]?.revision) > from) {
      throw new StreamTruncated(`${PREFIX}${stream} has lost its first events. Has it a $maxCount or a $maxAge?`);
    }
    return events.map(toStored);
  }

  async erase(stream: string): Promise<void> {
    await this.connection.run((link) => link.tombstone(PREFIX + stream)).catch(unlessDeleted);
  }

  async erased(): Promise<string[]> {
    const names = new Set<string>();
    for await (const batch of this.readLog({ types: [STREAM_DELETED] }))
      for (const { stream } of batch) names.add(stream);
    return [...names];
  }

  readLog(query: LogQuery): AsyncIterable<readonly LoggedEvent[]> {
    return this.log.read(query);
  }

  followLog(query: LogQuery, signal: AbortSignal): AsyncIterable<readonly LoggedEvent[]> {
    return this.log.read(query, signal);
  }

  async *followStream(stream: string, from: number, signal: AbortSignal): AsyncIterable<Appended> {
    let pending: RecordedEvent[] = [];
    const open = (link: Link): Reading => {
      const fromRevision = from === 0 ? START : BigInt(from - 1);
      pending = [];
      return link.subscribe((client) => client.subscribeToStream(PREFIX + stream, { fromRevision, ...LEADER }, BUFFER));
    };
    try {
      for await (const { events } of subscribe(this.connection, open, signal)) {
        pending.push(...events.filter(({ type }) => type !== STREAM_DELETED));
        const whole = pending.splice(0, pending.findLastIndex(endsAppend) + 1);
        if (!whole[0]) continue;
        const revision = Number(whole[0].revision);
        from = revision + whole.length;
        yield { revision, events: whole.map(toStored) };
      }
    } catch (error) {
      unlessDeleted(error);
    }
  }

  async protectOldStreams(): Promise<number> {
    const { user } = this.address;
    const [mark] = user ? await this.readFrom(ACL_STREAM, 0) : [];
    if (!user || mark) return 0;
    let count = 0;
    const close = async (stream: string): Promise<void> => {
      if (await this.connection.run((link) => protect(link, stream, user)).catch(unlessDeleted)) count++;
    };
    await close(FORMAT_STREAM);
    for await (const batch of this.readLog({})) {
      await Promise.all(batch.filter(({ revision }) => revision === 0).map(({ stream }) => close(PREFIX + stream)));
    }
    await this.mark(ACL_STREAM, 0, 'StreamsProtected', { user });
    return count;
  }

  async head(): Promise<Position | undefined> {
    const position = await this.connection.run((link) => link.head());
    return position && writePosition(position);
  }

  async raiseFormat(): Promise<void> {
    await this.identify(FORMAT);
  }

  async ping(): Promise<void> {
    await this.head();
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.appends);
    this.connection.close();
  }

  /** Gives the store's id. Marks it with this version's format if it is new, or its format is below `least`. */
  private async identify(least: number): Promise<string> {
    for (;;) {
      const marks = await this.readFrom(FORMAT_STREAM, 0);
      const { format = 0, id = randomUUID() } = (marks.at(-1)?.data ?? {}) as { format?: number; id?: string };
      requireKnownFormat(format, phrase('store.database', { hosts: this.address.hosts }));
      if (format >= least) return id;
      await this.mark(FORMAT_STREAM, marks.length, 'FormatSet', { format: FORMAT, id });
    }
  }

  /** Does nothing if another node was first. */
  private async mark(stream: string, length: number, type: string, data: object): Promise<void> {
    await this.write(stream, length, [{ type, data: JSON.stringify(data), metadata: '{}' }]).catch((error: unknown) => {
      if (!(error instanceof Conflict)) throw error;
    });
  }

  private async write(stream: string, length: number, events: readonly StoredEvent[]): Promise<void> {
    const { user } = this.address;
    const append = toAppend(events);
    try {
      if (length === 0 && user) await this.connection.run((link) => protect(link, stream, user));
      await this.connection.run((link) => link.append(stream, length, append));
    } catch (error) {
      const isConflict = error instanceof WrongExpectedVersionError || error instanceof StreamDeletedError;
      throw isConflict ? new Conflict(`${stream} does not hold exactly ${length} events.`) : error;
    }
  }

  private readFrom(stream: string, from: number, maxCount?: number): Promise<RecordedEvent[]> {
    return this.connection.run((link) => link.read(stream, { fromRevision: BigInt(from), maxCount }));
  }
}

function unlessDeleted(error: unknown): undefined {
  if (!(error instanceof StreamDeletedError)) throw error;
}
