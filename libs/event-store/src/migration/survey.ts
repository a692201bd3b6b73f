import { hash } from 'node:crypto';
import { MIGRATION_STREAM } from '../open.js';
import type { EventStore, LoggedEvent, Position } from '../port.js';

export interface Summary {
  readonly length: number;
  /** Covers every byte of every event, in order. */
  readonly digest: string;
}

/** What a store held at one moment. */
export interface Survey {
  readonly streams: ReadonlyMap<string, Summary>;
  readonly erased: ReadonlySet<string>;
  readonly events: number;
  readonly end: Position | undefined;
  /** The streams that began exactly as in the survey that this one was compared with. */
  readonly continued: ReadonlySet<string>;
}

export async function survey(store: EventStore, onRead: (events: number) => void, earlier?: Survey): Promise<Survey> {
  const streams = new Map<string, Summary>();
  const continued = new Set<string>();
  let end: Position | undefined;
  let read = 0;
  for await (const batch of store.readLog({})) {
    for (const event of batch) {
      const summary = extend(streams.get(event.stream), event);
      streams.set(event.stream, summary);
      if (earlier?.streams.get(event.stream)?.digest === summary.digest) continued.add(event.stream);
      end = event.position;
    }
    onRead((read += batch.length));
  }
  // Asked last, so that an erasure that the log has already told of is not missed.
  const erased = new Set(await store.erased());
  for (const stream of [MIGRATION_STREAM, ...erased]) streams.delete(stream);
  const events = [...streams.values()].reduce((sum, { length }) => sum + length, 0);
  return { streams, erased, events, end, continued };
}

function extend(summary: Summary | undefined, { revision, type, data, metadata }: LoggedEvent): Summary {
  const digest = hash('sha256', [summary?.digest, revision, type, data.length, data, metadata].join('\n'), 'base64');
  return { length: revision + 1, digest };
}
