import { randomUUID } from 'node:crypto';
import { type EventData, jsonEvent, type JSONType, type Position, type RecordedEvent } from '@eventstore/db-client';
import { stringify as canonical } from 'safe-stable-stringify';
import { type LoggedEvent, type StoredEvent, STREAM_DELETED } from '../port.js';

/** Sets our streams apart from those of other applications, which may well have a `game-1` or an `account-1`. */
export const PREFIX = 'lichina.';
export const METADATA = '$metadata';

const METASTREAM = `$$${PREFIX}`;
/** A stream that is truncated before this revision is deleted, though not for good. */
const END_OF_STREAM = 2 ** 63;

interface Correlated {
  readonly $correlationId?: string;
}

/**
 * These can be sent again: the server knows them by their ids, and does not write them twice.
 * Their `$correlationId` is the id of the last, so a subscriber can tell when it has them all.
 */
export function toAppend(events: readonly StoredEvent[]): EventData[] {
  const $correlationId = randomUUID();
  return events.map(({ type, data, metadata }, index) =>
    jsonEvent({
      id: index === events.length - 1 ? $correlationId : randomUUID(),
      type,
      data: JSON.parse(data) as JSONType,
      metadata: { ...(JSON.parse(metadata) as object), $correlationId },
    }),
  );
}

export const endsAppend = ({ id, metadata }: RecordedEvent): boolean =>
  ((metadata as Correlated | undefined)?.$correlationId ?? id) === id;

/** The client has parsed the JSON, which moves keys that look like numbers. */
export function toStored({ type, data, metadata }: RecordedEvent): StoredEvent {
  const { $correlationId: _, ...own } = (metadata ?? {}) as Correlated;
  return { type, data: canonical(data), metadata: JSON.stringify(own) };
}

/** None for what is not ours. Either way of deleting a stream becomes `STREAM_DELETED`. */
export function toLogged(event: RecordedEvent): LoggedEvent | undefined {
  const { streamId, type, data, revision } = event;
  const position = writePosition(event.position as Position);
  if (streamId.startsWith(PREFIX)) {
    const stream = streamId.slice(PREFIX.length);
    return type === STREAM_DELETED
      ? deletion(stream, position)
      : { stream, revision: Number(revision), position, ...toStored(event) };
  }
  const isDeletion = streamId.startsWith(METASTREAM) && (data as { $tb?: number } | null)?.$tb === END_OF_STREAM;
  return isDeletion ? deletion(streamId.slice(METASTREAM.length), position) : undefined;
}

function deletion(stream: string, position: string): LoggedEvent {
  return { stream, revision: 0, position, type: STREAM_DELETED, data: '{}', metadata: '{}' };
}

export const writePosition = ({ commit, prepare }: Position): string => `${commit}/${prepare}`;

export function readPosition(position: string): Position {
  const [commit = 0n, prepare = 0n] = position.split('/').map(BigInt);
  return { commit, prepare };
}
