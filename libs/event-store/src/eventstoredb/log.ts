import { eventTypeFilter, type Position, START, streamNameFilter } from '@eventstore/db-client';
import { LRUCache } from 'lru-cache';
import { type LoggedEvent, type LogQuery, STREAM_DELETED } from '../port.js';
import type { Connection } from './connection.js';
import { METADATA, PREFIX, readPosition, toLogged } from './events.js';
import { BUFFER, LEADER, type Link } from './link.js';
import type { Reading } from './reading.js';
import { subscribe } from './subscription.js';

/** The server scans this many events at a time, and then gives a sign of life even if none matched. */
const SEARCH_WINDOW = 4096;
/** Servers up to 24.10.4 send a checkpoint of -1, unsigned, if nothing has matched yet. */
const NO_POSITION = 2n ** 63n;

/** Our part of `$all`. Even a read is a subscription: a filtered read is as silent as a dead server while it scans. */
export class Log {
  /** How far each query is known to have nothing, so that other applications' events are scanned only once. */
  private readonly emptyUpTo = new LRUCache<string, Position>({ max: 100 });

  constructor(private readonly connection: Connection) {}

  async *read({ after, types }: LogQuery, signal?: AbortSignal): AsyncIterable<readonly LoggedEvent[]> {
    const key = (): string => JSON.stringify([after, types]);
    let scanned = this.emptyUpTo.get(key()) ?? (after === undefined ? undefined : readPosition(after));
    let head: Position | undefined;
    const open = async (link: Link): Promise<Reading> => {
      head = await link.head();
      return subscribeToAll(link, scanned, types);
    };
    for await (const { events, checkpoint, caughtUp } of subscribe(this.connection, open, signal)) {
      const ours = events.flatMap((event) => toLogged(event) ?? []).filter(({ type }) => isWanted(type, types));
      scanned = [events.at(-1)?.position, checkpoint, caughtUp ? head : undefined].reduce(later, scanned);
      this.emptyUpTo.delete(key());
      after = ours.at(-1)?.position ?? after;
      this.emptyUpTo.set(key(), scanned);
      if (ours.length > 0) yield ours;
    }
  }
}

const isWanted = (type: string, types: LogQuery['types']): boolean => types?.includes(type) ?? type !== STREAM_DELETED;

function later(one: Position | undefined, other: Position | undefined): Position | undefined {
  if (!other || other.commit >= NO_POSITION) return one;
  return one && (one.commit - other.commit || one.prepare - other.prepare) > 0n ? one : other;
}

/** The server takes one filter: on `types` if there are any, and else on the streams' prefix. */
function subscribeToAll(link: Link, after: Position | undefined, types: LogQuery['types']): Reading {
  const checkpoints = {
    maxSearchWindow: SEARCH_WINDOW,
    checkpointReached: (_: unknown, position: Position) => reading.reached(position),
  };
  const filter = types
    ? eventTypeFilter({ regex: anyOf(types.includes(STREAM_DELETED) ? [...types, METADATA] : types), ...checkpoints })
    : streamNameFilter({ prefixes: [PREFIX], ...checkpoints });
  const reading: Reading = link.subscribe((client) =>
    client.subscribeToAll({ fromPosition: after ?? START, filter, ...LEADER }, BUFFER),
  );
  return reading;
}

const anyOf = (types: readonly string[]): string => `^(${types.map((type) => type.replace(/\W/g, '\\$&')).join('|')})$`;
