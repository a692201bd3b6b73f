import { t } from '#words/process';
import { type EventStore, StoreRefused } from './port.js';
import { SqliteStore } from './sqlite/store.js';

export interface StoreOptions {
  readonly dataDir: string;
  /** None: the embedded store in `dataDir`. */
  readonly eventStoreUrl?: string | undefined;
}

/** A migration marks its target here: one event as it starts, and another once the copy is verified. */
export const MIGRATION_STREAM = 'migration';

/** Throws `StoreRefused` if the store is in use, of a newer format, or only half copied. */
export async function openStore(options: StoreOptions): Promise<EventStore> {
  const store = await openAdapter(options);
  try {
    if ((await store.read(MIGRATION_STREAM)).at(-1)?.type !== 'MigrationStarted') return store;
    throw new StoreRefused(t('store.migration.unfinished'));
  } catch (error) {
    await store.close();
    throw error;
  }
}

export async function openAdapter({ dataDir, eventStoreUrl }: StoreOptions): Promise<EventStore> {
  if (!eventStoreUrl) return SqliteStore.open(dataDir);
  // gRPC and its stubs are slow to load, and large.
  const { EventStoreDbStore } = await import('./eventstoredb/store.js');
  return EventStoreDbStore.open(eventStoreUrl);
}
