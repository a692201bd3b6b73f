import { Command } from 'commander';
import { t } from '#words/process';
import type { Options } from '../logs/verify.js';
import { languageOption } from '../options.js';

export const verify = new Command('verify')
  .description(t('cli.verify.about'))
  .argument('<file>', t('cli.logFile'))
  .option('--seal <hex>', t('cli.verify.seal'), (seal, seals: string[] = []) => [...seals, seal])
  .option('--commitment <hex>', t('cli.verify.commitment'))
  .option('--definition <hex>', t('verify.definitionHelp'))
  .addOption(languageOption())
  .action(async (file: string, options: Options) => {
    const { verifyFile } = await import('../logs/verify.js');
    await verifyFile(file, options);
  });
