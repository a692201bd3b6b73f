import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { t } from '#words/process';
import { languageOption, word } from '../options.js';
import type { ReportOptions } from '../report/index.js';

export const report = new Command('report')
  .description(t('cli.report.about'))
  .argument('<folder>', t('cli.report.folder'))
  .option('--series <id>', t('cli.report.series'), word)
  .addOption(new Option('--delimiter <sign>', t('cli.report.delimiter')).choices([',', ';']).default(','))
  .addOption(languageOption())
  .action(async (folder: string, options: ReportOptions) => {
    const [{ readSettings }, { writeReport }] = await Promise.all([
      import('#api/settings'),
      import('../report/index.js'),
    ]);
    await writeReport(readSettings(process.env), resolve(folder), options);
  });
