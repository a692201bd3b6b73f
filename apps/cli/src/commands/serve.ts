import { Command } from 'commander';

export const serve = new Command('serve')
  .description('serve the API, with settings from the environment (see docs/settings.md)')
  .action(async () => void (await import('#api/main')));
