import {
  BACKWARDS,
  END,
  type EndPoint,
  type EventData,
  type EventStoreDBClient,
  NO_STREAM,
  type Position,
  type ReadableSubscription,
  type ReadStreamOptions,
  type RecordedEvent,
  StreamNotFoundError,
  type StreamingRead,
} from '@eventstore/db-client';
import type { Address } from './address.js';
import { Reading } from './reading.js';

/** A follower may be behind, so reads need the leader too. */
export const LEADER = { requiresLeader: true } as const;
export const BUFFER = { highWaterMark: 500 } as const;

/** A server that answers other calls is only busy, and gets this many timeouts' time. */
const BUSY_PATIENCE = 5;
/** EventStoreDB takes 100 calls at once on a connection, and more would wait. A cancelled one lingers for a moment. */
const SUBSCRIPTIONS_PER_CONNECTION = 95;

export class NoAnswer extends Error {}

interface Listener {
  readonly client: EventStoreDBClient;
  subscriptions: number;
}

/** The connections to one server. After a failure it is dropped, with all its calls, and never used again. */
export class Link {
  private readonly client: EventStoreDBClient;
  private readonly listeners: Listener[] = [];
  private readonly readings = new Set<Reading>();
  private readonly waits = new Set<(error: Error) => void>();
  private hasAppended = false;
  private answers = 0;
  private dropped?: Error;

  constructor(
    private readonly address: Address,
    private readonly server: EndPoint,
    private readonly onDrop: (cause: Error) => void,
  ) {
    this.client = address.client(server);
  }

  /** All appends share one call, in which each is a single message that no cancellation can cut in half. */
  async append(stream: string, length: number, events: EventData[]): Promise<void> {
    // The client opens that call once the server answers, and so might after this link is dropped. It would then
    // fail the next link's appends, which the client keeps in one list for the whole process.
    if (!this.hasAppended) await this.head();
    const expectedRevision = length === 0 ? NO_STREAM : BigInt(length - 1);
    await this.timed(this.live(this.client).appendToStream(stream, events, { expectedRevision, ...LEADER }));
    this.hasAppended = true;
  }

  async read(stream: string, options: ReadStreamOptions): Promise<RecordedEvent[]> {
    try {
      return await this.collect(this.live(this.client).readStream(stream, { ...options, ...LEADER }, BUFFER), true);
    } catch (error) {
      if (error instanceof StreamNotFoundError) return [];
      throw error;
    }
  }

  /** This is the health check, so its answer is no sign that the server is busy. */
  async head(): Promise<Position | undefined> {
    const last = this.live(this.client).readAll({ fromPosition: END, direction: BACKWARDS, maxCount: 1, ...LEADER });
    return (await this.collect(last, false))[0]?.position;
  }

  async tombstone(stream: string): Promise<void> {
    await this.timed(this.live(this.client).tombstoneStream(stream, LEADER));
  }

  subscribe(open: (client: EventStoreDBClient) => ReadableSubscription<unknown>): Reading {
    let listener = this.listeners.find(({ subscriptions }) => subscriptions < SUBSCRIPTIONS_PER_CONNECTION);
    if (!listener) this.listeners.push((listener = { client: this.address.client(this.server), subscriptions: 0 }));
    const source = open(this.live(listener.client));
    listener.subscriptions++;
    const reading: Reading = new Reading(
      source,
      () => source.unsubscribe(),
      () => {
        this.readings.delete(reading);
        listener.subscriptions--;
      },
    );
    this.readings.add(reading);
    return reading;
  }

  /** Like `answer`, but fails if the server stays silent or the link is dropped. */
  timed<T>(answer: Promise<T>, isWork = true): Promise<T> {
    return new Promise((resolve, reject) => {
      let [answers, patience] = [this.answers, BUSY_PATIENCE];
      const timer = setInterval(() => {
        if (answers === this.answers || --patience === 0) this.drop(new NoAnswer('No answer in time'));
        answers = this.answers;
      }, this.address.timeoutMs).unref();
      const finish = (): void => {
        clearInterval(timer);
        this.waits.delete(fail);
      };
      const fail = (error: Error): void => {
        finish();
        reject(error);
      };
      this.waits.add(fail);
      answer.then((value) => {
        finish();
        if (isWork) this.answers++;
        resolve(value);
      }, fail);
    });
  }

  drop(cause: Error): void {
    if (this.dropped) return;
    this.dropped = cause;
    this.onDrop(cause);
    for (const fail of this.waits) fail(cause);
    for (const reading of this.readings) reading.cancel(cause);
    // By the next turn, an append that was just begun has reached the call that this cancels.
    setImmediate(() => void this.client.dispose());
  }

  private live(client: EventStoreDBClient): EventStoreDBClient {
    if (this.dropped) throw this.dropped;
    return client;
  }

  private async collect(source: StreamingRead<unknown>, isWork: boolean): Promise<RecordedEvent[]> {
    const reading: Reading = new Reading(
      source,
      () => source.cancel(),
      () => this.readings.delete(reading),
    );
    this.readings.add(reading);
    const all: RecordedEvent[] = [];
    for (;;) {
      const { events, ended } = await this.timed(reading.next(), isWork);
      all.push(...events);
      if (ended) return all;
    }
  }
}
