import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type streams from '@eventstore/db-client/generated/streams_pb.js';
import { status } from '@grpc/grpc-js';
import { FORMAT, requireKnownFormat } from '../format.js';
import { Conflict, StoreUnavailable } from '../port.js';
import type { EventStore, LoggedEvent, LogQuery, Position, StoredEvent } from '../port.js';
import { Address } from './address.js';
import { Connection, isStreamDeleted } from './connection.js';
import { appendRequest, eventsIn, streamRequest, tombstoneRequest } from './messages.js';
import { Subscription } from './subscription.js';

/** Sets our streams apart from those of other applications, which may well have a `game-1` or an `account-1`. */
const PREFIX = 'lichina.';
const FORMAT_STREAM = 'lichina-format';
const TOMBSTONE = '$streamDeleted';
const RESUBSCRIBE_MS = 100;

export class EventStoreDbStore implements EventStore {
  readonly name = 'eventstoredb';
  readonly shared = true;
  id = '';
  private readonly appends = new Set<Promise<void>>();
  private closed = false;

  private constructor(private readonly connection: Connection) {}

  static async open(url: string): Promise<EventStoreDbStore> {
    const address = new Address(url);
    const store = new EventStoreDbStore(new Connection(address));
    try {
      await store.ping();
      const { format, id } = await store.identify();
      requireKnownFormat(format, `EventStoreDB at ${address.hosts}`);
      store.id = id;
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  async raiseFormat(): Promise<void> {
    await this.identify(FORMAT);
  }

  append(stream: string, length: number, events: readonly StoredEvent[]): Promise<void> {
    const appended = this.write(PREFIX + stream, length, events).finally(() => this.appends.delete(appended));
    this.appends.add(appended);
    return appended;
  }

  async read(stream: string, from = 0): Promise<StoredEvent[]> {
    const events = await this.readAll(streamRequest(PREFIX + stream, from)).catch(unlessDeleted);
    return events?.map(({ type, data, metadata }) => ({ type, data, metadata })) ?? [];
  }

  async erase(stream: string): Promise<void> {
    await this.connection.run((link) => link.tombstone(tombstoneRequest(PREFIX + stream))).catch(unlessDeleted);
  }

  async erased(): Promise<string[]> {
    const names: string[] = [];
    for await (const batch of this.readLog({ types: [TOMBSTONE] })) names.push(...batch.map(({ stream }) => stream));
    return names;
  }

  /** A subscription too: a filtered read is silent while nothing matches, and could not be told from a dead server. */
  readLog(query: LogQuery): AsyncIterable<readonly LoggedEvent[]> {
    return this.subscribe(query);
  }

  followLog(query: LogQuery, signal: AbortSignal): AsyncIterable<readonly LoggedEvent[]> {
    return this.subscribe(query, signal);
  }

  head(): Promise<Position | undefined> {
    return this.connection.run((link) => link.head());
  }

  async ping(): Promise<void> {
    await this.head();
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.appends);
    this.closed = true;
    this.connection.close();
  }

  /** The store's latest marker. It writes a new one if there is none, or if that one's format is below `least`. */
  private async identify(least = 0): Promise<{ format: number; id: string }> {
    for (;;) {
      const markers = await this.readAll(streamRequest(FORMAT_STREAM, 0));
      const marker = markers.map(({ data }) => JSON.parse(data) as { format: number; id: string }).at(-1);
      if (marker && marker.format >= least) return marker;
      const event = {
        type: 'FormatSet',
        data: JSON.stringify({ format: FORMAT, id: marker?.id ?? randomUUID() }),
        metadata: '{}',
      };
      await this.write(FORMAT_STREAM, markers.length, [event]).catch((error: unknown) => {
        if (!(error instanceof Conflict)) throw error;
      });
    }
  }

  private write(stream: string, length: number, events: readonly StoredEvent[]): Promise<void> {
    const request = appendRequest(stream, length, events);
    return this.connection.run(async (link) => {
      const error = (await link.append(request)).getError();
      if (!error) return;
      const code: number = error.getCode();
      if (code === status.ALREADY_EXISTS || code === status.NOT_FOUND) {
        throw new Conflict(`${stream} does not hold exactly ${length} events.`);
      }
      throw Object.assign(new Error(`The append to ${stream} failed: ${error.getMessage()}`), { code });
    });
  }

  private readAll(request: streams.ReadReq): Promise<LoggedEvent[]> {
    return this.connection.run(async (link) => {
      const reading = await link.read(request);
      const events: LoggedEvent[] = [];
      for (let batch; (batch = await link.timed(reading.next())).length > 0;) events.push(...eventsIn(batch));
      return events;
    });
  }

  private async *subscribe(query: LogQuery, signal?: AbortSignal): AsyncIterable<readonly LoggedEvent[]> {
    const subscription = new Subscription(query, PREFIX);
    const cancel = (): void => subscription.cancel();
    signal?.addEventListener('abort', cancel);
    try {
      while (signal ? !signal.aborted && !this.closed : !subscription.caughtUp) {
        const events = await this.connection
          .run((link) => subscription.next(link))
          .catch((error: unknown) => {
            if (signal && error instanceof StoreUnavailable) return sleep(RESUBSCRIBE_MS, []);
            throw error;
          });
        const ours = events
          .filter(({ stream, type }) => stream.startsWith(PREFIX) && (query.types || type !== TOMBSTONE))
          .map((event) => ({ ...event, stream: event.stream.slice(PREFIX.length) }));
        if (ours.length > 0 && !signal?.aborted) yield ours;
      }
    } finally {
      signal?.removeEventListener('abort', cancel);
      cancel();
    }
  }
}

function unlessDeleted(error: unknown): undefined {
  if (!isStreamDeleted(error)) throw error;
}
