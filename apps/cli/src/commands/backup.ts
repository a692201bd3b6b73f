import { resolve } from 'node:path';
import { Command } from 'commander';

export const backup = new Command('backup')
  .description('copy the embedded store in LICHINA_DATA_DIR, even while a server uses it')
  .argument('<folder>', 'a new folder; to restore, serve with LICHINA_DATA_DIR set to a copy of it')
  .action(async (folder: string) => {
    const [{ readSettings }, { backUp }] = await Promise.all([import('#api'), import('#event-store')]);
    const { dataDir, eventStoreUrl } = readSettings(process.env);
    if (eventStoreUrl) {
      throw new Error('EVENTSTORE_URL is set, so the events are in EventStoreDB: copy them with `lichina migrate`');
    }
    const events = backUp(dataDir, resolve(folder));
    console.log(`Backed up ${events.toLocaleString('en')} events from ${dataDir} to ${resolve(folder)}.`);
  });
