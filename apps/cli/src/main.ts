#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { t } from '#words/process';
import { backup } from './commands/backup.js';
import { balance } from './commands/balance.js';
import { demo } from './commands/demo.js';
import { exportLog } from './commands/export.js';
import { migrate } from './commands/migrate.js';
import { replay } from './commands/replay.js';
import { report } from './commands/report.js';
import { rules } from './commands/rules.js';
import { serve } from './commands/serve.js';
import { simulate } from './commands/simulate.js';
import { verify } from './commands/verify.js';
import { wordHelp } from './help.js';

const { version } = createRequire(import.meta.url)('#root/package.json') as Record<string, string>;

// Each command imports what does its work only when it runs, so that none waits for the others' modules.
const program = new Command('lichina')
  .description(t('cli.about'))
  .version(String(version), '-V, --version', t('cli.help.version'));
program.addCommand(serve);
program.addCommand(exportLog);
program.addCommand(demo);
program.addCommand(verify);
program.addCommand(replay);
program.addCommand(rules);
program.addCommand(simulate);
program.addCommand(balance);
program.addCommand(report);
program.addCommand(backup);
program.addCommand(migrate);
wordHelp(program);

// A reader such as `head` may leave before the output ends. A server goes on whatever becomes of its log.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && program.args[0] !== 'serve') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`lichina: ${message.replace(/[\s\p{Cc}]+/gu, ' ')}`);
  process.exitCode = 1;
}
