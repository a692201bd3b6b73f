/** `data` and `metadata` are JSON objects. `data` comes back byte for byte if it is canonical: no spaces, keys sorted. */
export interface StoredEvent {
  readonly type: string;
  readonly data: string;
  readonly metadata: string;
}

/** A place in the log of all streams. Only the store that gave it can read it. */
export type Position = string;

export interface LoggedEvent extends StoredEvent {
  readonly stream: string;
  /** Counts from 0 within the stream. */
  readonly revision: number;
  readonly position: Position;
}

/** Whole appends to one stream. */
export interface Appended {
  /** Of the first event. */
  readonly revision: number;
  readonly events: readonly StoredEvent[];
}

/** Among a query's `types`, it asks a shared store for the streams that anybody has deleted. */
export const STREAM_DELETED = '$streamDeleted';

export interface LogQuery {
  /** None: from the start. */
  readonly after?: Position;
  /** None: every type. */
  readonly types?: readonly string[];
}

export interface EventStore {
  readonly name: 'sqlite' | 'eventstoredb';
  /** Tells stores apart, a copy from its original too, so that a position is never tried on another. */
  readonly id: string;
  /** Whether other processes write to it too, so that what this one has cached can go stale. */
  readonly shared: boolean;

  /**
   * Appends all of `events` or none, and resolves once they are durable.
   * Throws `Conflict` unless the stream holds exactly `length` events. EventStoreDB takes at most 1 MiB at once.
   */
  append(stream: string, length: number, events: readonly StoredEvent[]): Promise<void>;

  /**
   * The stream's events from revision `from` on, and none for a missing or erased stream. Only `limit` can cut an
   * append in two. Throws `StreamTruncated` if the first of them are gone.
   */
  read(stream: string, from?: number, limit?: number): Promise<StoredEvent[]>;

  /** Removes a stream for good: appending to it again is a `Conflict`. */
  erase(stream: string): Promise<void>;

  /** The names of the erased streams. */
  erased(): Promise<string[]>;

  /** The log in order, in batches, up to its present end. EventStoreDB shows erased events until it scavenges. */
  readLog(query: LogQuery): AsyncIterable<readonly LoggedEvent[]>;

  /** Like `readLog`, and then live, with no gap or repeat through any outage, until `signal` aborts. */
  followLog(query: LogQuery, signal: AbortSignal): AsyncIterable<readonly LoggedEvent[]>;

  /** A shared store's: like `followLog`, for one stream from revision `from` on. It ends if the stream is deleted. */
  followStream?(stream: string, from: number, signal: AbortSignal): AsyncIterable<Appended>;

  /** A shared store's: closes to the database's other users the streams that are still open to them, and counts those. */
  protectOldStreams?(): Promise<number>;

  /** The end of the log, to read after: no event need have this position. None only while the log is empty. */
  head(): Promise<Position | undefined>;

  /** Comes before the first append. From then on older releases refuse the store, whose new events they cannot read. */
  raiseFormat(): Promise<void>;

  /** Resolves if the store can serve now. */
  ping(): Promise<void>;

  /** Finishes the appends in flight. */
  close(): Promise<void>;
}

/** Somebody else appended first. */
export class Conflict extends Error {}

/** A stream has lost its first events, as to EventStoreDB's `$maxCount`. */
export class StreamTruncated extends Error {}

/** The store cannot be reached or written. An append may or may not have happened. */
export class StoreUnavailable extends Error {}

/** The store must not be used as it is. The message says why, in words for whoever runs the server. */
export class StoreRefused extends Error {}
