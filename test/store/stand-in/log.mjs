import { Buffer } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';

const MAX_APPEND_BYTES = 1024 * 1024;
const TOMBSTONE_REVISION = '9223372036854775807';

/** What the stand-in stores: `$all` and its streams, in memory, under EventStoreDB's rules for appending. */
export class Log extends EventEmitter {
  all = [];
  streams = new Map();
  deleted = new Set();
  /** How many events the subscriptions to `$all` have looked at. */
  scans = 0;

  constructor() {
    super();
    this.setMaxListeners(0);
    // A real server has system events before any client writes.
    this.plant('$$$scavenges', '$metadata');
  }

  /** Gives the name of the server's error, if any. */
  append(stream, length, events) {
    const size = events.reduce((sum, { data, metadata }) => sum + data.length + metadata.length, 0);
    if (size > MAX_APPEND_BYTES) return 'MaximumAppendSizeExceeded';
    if (this.deleted.has(stream)) return 'StreamDeleted';
    const stored = this.streams.get(stream) ?? [];
    if (stored.length !== length) {
      return events.every(({ id }, n) => stored[length + n]?.id === id) ? undefined : 'WrongExpectedVersion';
    }
    for (const event of events) stored.push(this.#record({ ...event, stream, revision: stored.length }));
    this.streams.set(stream, stored);
    this.emit(`grown ${stream}`);
    this.emit('grown');
  }

  /** The stream's events stay in `$all`, as they do until a real server scavenges. */
  tombstone(stream) {
    this.deleted.add(stream);
    this.#record({ ...eventOf('$streamDeleted', ''), stream, revision: TOMBSTONE_REVISION });
    this.emit('grown');
  }

  /** As `$maxCount` and a scavenge would. */
  keepLast(stream, count) {
    for (const event of this.streams.get(stream).slice(0, -count)) event.scavenged = true;
  }

  /** Writes as another application would. */
  plant(stream, type, data = '{}') {
    this.append(stream, this.streams.get(stream)?.length ?? 0, [eventOf(type, data)]);
  }

  #record(event) {
    const recorded = { ...event, position: this.all.length };
    this.all.push(recorded);
    return recorded;
  }
}

function eventOf(type, data) {
  const bytes = Buffer.from(data);
  return { id: randomUUID(), type, contentType: 'application/json', data: bytes, metadata: Buffer.from('{}') };
}
