import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable } from '../port.js';
import type { Connection } from './connection.js';
import type { Link } from './link.js';
import type { Arrival, Reading } from './reading.js';

const RESUBSCRIBE_MS = 100;

/**
 * A subscription that moves from link to link. `open` starts it again after whatever its reader has taken.
 * With a `signal` it lasts through outages until that aborts. Without, it ends once it has caught up.
 */
export async function* subscribe(
  connection: Connection,
  open: (link: Link) => Reading | Promise<Reading>,
  signal?: AbortSignal,
): AsyncIterable<Arrival> {
  let current: { readonly link: Link; readonly reading: Reading; caughtUp: boolean } | undefined;
  const cancel = (): void => current?.reading.cancel();

  async function next(link: Link): Promise<Arrival> {
    if (current?.link !== link) current = { link, reading: await open(link), caughtUp: false };
    if (signal?.aborted) cancel();
    // Once caught up, silence is normal. The connection's heartbeat finds a dead server.
    const arrival = await (current.caughtUp ? current.reading.next() : link.timed(current.reading.next()));
    if (arrival.ended && !signal?.aborted) throw new Error('The server ended the subscription');
    current.caughtUp = arrival.caughtUp;
    return arrival;
  }

  signal?.addEventListener('abort', cancel);
  try {
    while (signal ? !signal.aborted && !connection.isClosed : !current?.caughtUp) {
      const arrival = await connection.run(next).catch((error: unknown) => {
        if (!signal || !(error instanceof StoreUnavailable)) throw error;
        cancel();
        current = undefined;
        return sleep(RESUBSCRIBE_MS, undefined);
      });
      if (arrival && !signal?.aborted) yield arrival;
    }
  } finally {
    signal?.removeEventListener('abort', cancel);
    cancel();
  }
}
