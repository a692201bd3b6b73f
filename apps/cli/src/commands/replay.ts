import { Command } from 'commander';
import { t } from '#words/process';
import type { Options } from '../logs/replay.js';
import { languageOption, wholeNumber } from '../options.js';

export const replay = new Command('replay')
  .description(t('cli.replay.about'))
  .argument('<file>', t('cli.logFile'))
  .option('--seat <number>', t('cli.replay.seat'), wholeNumber())
  .addOption(languageOption())
  .action(async (file: string, options: Options) => {
    const { replayFile } = await import('../logs/replay.js');
    await replayFile(file, options);
  });
