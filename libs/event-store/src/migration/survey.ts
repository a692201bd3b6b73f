import { hash } from 'node:crypto';
import { stringify as canonical } from 'safe-stable-stringify';
import { MIGRATION_STREAM } from '../open.js';
import type { EventStore, LoggedEvent, Position } from '../port.js';

export interface Summary {
  readonly length: number;
  /** Covers the whole of every event, in order. */
  readonly digest: string;
}

/** What a store held at one moment. */
export interface Survey {
  readonly streams: ReadonlyMap<string, Summary>;
  readonly erased: ReadonlySet<string>;
  /** Those that have lost events, as to EventStoreDB's `$maxCount`. They are not among `streams`. */
  readonly truncated: ReadonlySet<string>;
  readonly events: number;
  readonly end: Position | undefined;
  /** The streams that began exactly as in the survey that this one was compared with. */
  readonly continued: ReadonlySet<string>;
}

export async function survey(store: EventStore, onRead: (events: number) => void, earlier?: Survey): Promise<Survey> {
  const streams = new Map<string, Summary>();
  const continued = new Set<string>();
  const truncated = new Set<string>();
  let end: Position | undefined;
  let read = 0;
  for await (const batch of store.readLog({})) {
    for (const event of batch) {
      if (event.revision !== (streams.get(event.stream)?.length ?? 0)) truncated.add(event.stream);
      const summary = extend(streams.get(event.stream), event);
      streams.set(event.stream, summary);
      if (earlier?.streams.get(event.stream)?.digest === summary.digest) continued.add(event.stream);
      end = event.position;
    }
    onRead((read += batch.length));
  }
  // Asked last, so that an erasure that the log has already told of is not missed.
  const erased = new Set(await store.erased());
  for (const stream of erased) truncated.delete(stream);
  for (const stream of [MIGRATION_STREAM, ...erased, ...truncated]) streams.delete(stream);
  const events = [...streams.values()].reduce((sum, { length }) => sum + length, 0);
  return { streams, erased, truncated, events, end, continued };
}

function extend(summary: Summary | undefined, { revision, type, data, metadata }: LoggedEvent): Summary {
  const content = canonical([summary?.digest, revision, type, JSON.parse(data), JSON.parse(metadata)]);
  return { length: revision + 1, digest: hash('sha256', content, 'base64') };
}
