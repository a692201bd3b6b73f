import type { EventStore } from './port.js';
import { SqliteStore } from './sqlite/store.js';

export interface StoreOptions {
  readonly dataDir: string;
  /** None: the embedded store in `dataDir`. */
  readonly eventStoreUrl?: string | undefined;
}

/** Throws `StoreRefused` if the store is in use or of a newer format. */
export async function openStore({ dataDir, eventStoreUrl }: StoreOptions): Promise<EventStore> {
  if (eventStoreUrl) throw new Error('EventStoreDB is not supported yet.');
  return SqliteStore.open(dataDir);
}
