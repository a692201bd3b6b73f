import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { LoggedEvent, StoredEvent } from '#event-store';
import { until } from '../kit/until.js';

const folders: string[] = [];
process.once('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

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

/** Like `until`, but a rejection is only another "not yet". */
export const eventually = (holds: () => unknown) =>
  until(() =>
    Promise.resolve()
      .then(holds)
      .catch(() => false),
  );

/** Whether any file in the folder holds the text. It reads in another process: closing a file here would drop SQLite's locks. */
export function onDisk(folder: string, text: string) {
  const { status } = spawnSync('grep', ['-rqaF', text, folder]);
  if (status !== 0 && status !== 1) throw new Error('grep failed');
  return status === 0;
}

/** Runs test/store/writer.mjs, and resolves once it holds the store. `lines` is what it prints. */
export async function startWriter(dataDir: string) {
  const child = spawn(process.execPath, ['test/store/writer.mjs', dataDir], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'close');
  const lines: string[] = [];
  createInterface(child.stdout).on('line', (line) => lines.push(line));
  await eventually(() => lines.length > 0);
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  return { pid: child.pid!, lines, kill };
}
