import { resolve } from 'node:path';
import { Command } from 'commander';
import { t } from '#words/process';

export const backup = new Command('backup')
  .description(t('cli.backup.about'))
  .argument('<folder>', t('cli.backup.folder'))
  .action(async (folder: string) => {
    const [{ readSettings }, { backUp }] = await Promise.all([import('#api/settings'), import('#event-store')]);
    const { dataDir, eventStoreUrl } = readSettings(process.env);
    if (eventStoreUrl) {
      throw new Error(t('cli.backup.notEmbedded'));
    }
    const events = backUp(dataDir, resolve(folder));
    console.log(t('cli.backup.done', { events, from: dataDir, to: resolve(folder) }));
  });
