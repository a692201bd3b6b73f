import { Command } from 'commander';
import { t } from '#words/process';
import { wholeNumber } from '../options.js';
import { urlOption } from '../remote.js';
import type { Options } from '../simulation/balance.js';
import { oneOf, seedOption, threadsOption } from '../simulation/options.js';

export const balance = new Command('balance')
  .description(t('cli.balance.about'))
  .argument('[ruleset]', t('cli.simulate.ruleset'), 'noir')
  .requiredOption('--seats <count>', t('cli.balance.seats'), wholeNumber(24))
  .option('--roles <list>', t('cli.balance.roles'))
  .option('--without <list>', t('cli.balance.without'))
  .option('--set <name=value...>', t('cli.balance.set'))
  .option('--moderated', t('cli.simulate.moderated'))
  .option('--games <count>', t('cli.balance.games'), wholeNumber(10_000_000), 5000)
  .addOption(seedOption())
  .addOption(threadsOption())
  .addOption(urlOption())
  .addOption(oneOf('--format <format>', t('cli.simulate.format'), ['table', 'json']))
  .action(async (ruleset: string, options: Options) => {
    const { runSearch } = await import('../simulation/balance.js');
    console.log(await runSearch(ruleset, options));
  });
