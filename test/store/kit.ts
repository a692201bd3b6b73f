import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LoggedEvent, StoredEvent } from '#event-store';

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A path that does not exist yet, and is removed after the tests. */
export function freshFolder() {
  const parent = mkdtempSync(join(tmpdir(), 'lichina-'));
  folders.push(parent);
  return join(parent, 'data');
}

export function event(type: string, data: unknown = {}): StoredEvent {
  return { type, data: JSON.stringify(data), metadata: '{}' };
}

export function numbered(type: string, count: number, first = 0) {
  return Array.from({ length: count }, (_, n) => event(type, { n: first + n }));
}

/** Stops reading once it has `count` events. */
export async function collect(log: AsyncIterable<readonly LoggedEvent[]>, count = Infinity) {
  const events: LoggedEvent[] = [];
  for await (const batch of log) {
    events.push(...batch);
    if (events.length >= count) break;
  }
  return events;
}

export const stored = ({ type, data, metadata }: StoredEvent) => ({ type, data, metadata });
