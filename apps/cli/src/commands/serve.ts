import { Command } from 'commander';
import { t } from '#words/process';

export const serve = new Command('serve')
  .description(t('cli.serve.about'))
  .action(async () => void (await import('#api/main')));
