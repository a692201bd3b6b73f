import { setTimeout } from 'node:timers/promises';

/** Polls until `holds` gives something truthy. For what no frame announces. */
export async function until<T>(holds: () => T | Promise<T>, limitMs = 60_000): Promise<NonNullable<T>> {
  // Not by `Date.now`, which some tests put forward.
  for (const limit = AbortSignal.timeout(limitMs); !limit.aborted; await setTimeout(10)) {
    const result = await holds();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${holds}`);
}
