import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { languageOption, word } from '../options.js';
import type { ReportOptions } from '../report/index.js';

export const report = new Command('report')
  .description('write the ended games in LICHINA_DATA_DIR or EVENTSTORE_URL as CSV files, even while a server runs')
  .argument('<folder>', 'where to write games.csv, seats.csv, ballots.csv and orders.csv')
  .option('--series <id>', "only this series' games", word)
  .addOption(
    new Option('--delimiter <sign>', 'a spreadsheet that writes 1,5 for 1.5 expects ;')
      .choices([',', ';'])
      .default(','),
  )
  .addOption(languageOption())
  .action(async (folder: string, options: ReportOptions) => {
    const [{ readSettings }, { writeReport }] = await Promise.all([import('#api'), import('../report/index.js')]);
    await writeReport(readSettings(process.env), resolve(folder), options);
  });
