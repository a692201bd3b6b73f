// Prints what 4,000 reads add to the heap and to the open handles. It must then exit by itself.
import { randomUUID } from 'node:crypto';
import process from 'node:process';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { openStore } from '#built/libs/event-store/src/index.js';

const store = await openStore({ dataDir: '', eventStoreUrl: process.argv[2] });
const [after, stream] = [await store.head(), `game-${randomUUID()}`];
await store.append(stream, 0, [{ type: 'Voted', data: '{}', metadata: '{}' }]);
const { signal } = new globalThis.AbortController();

async function abandon(log) {
  for await (const batch of log) return batch;
}

// Few are abandoned, because Node's HTTP/2 server hangs up on a client that cancels a thousand calls in a burst.
async function measureAfter(reads) {
  for (let done = 0; done < reads; done += 50) {
    const whole = Array.from({ length: 48 }, (_, n) => store.read(n % 2 ? stream : 'game-missing'));
    await Promise.all([...whole, abandon(store.readLog({ after })), abandon(store.followLog({ after }, signal))]);
  }
  await store.ping();
  await nextTurn();
  globalThis.gc();
  // A callback that waits for the next turn is on Node's list too, but holds nothing open.
  const handles = process.getActiveResourcesInfo().filter((kind) => kind !== 'Immediate');
  return { bytes: process.memoryUsage().heapUsed, handles: handles.length };
}

const warm = await measureAfter(4000);
const end = await measureAfter(4000);
await store.close();
process.stdout.write(JSON.stringify({ bytes: end.bytes - warm.bytes, handles: end.handles - warm.handles }));
