import { Command, Option } from 'commander';
import { t } from '#words/process';
import { wholeNumber, word } from '../options.js';
import { urlOption } from '../remote.js';
import type { Options } from '../simulation/index.js';
import { oneOf, seedOption, threadsOption } from '../simulation/options.js';

const BOTS = ['shrewd', 'simple'] as const;

export const simulate = new Command('simulate')
  .description(t('cli.simulate.about'))
  .argument('[ruleset]', t('cli.simulate.ruleset'), 'noir')
  .option('--seats <sizes>', t('cli.simulate.seats'))
  .addOption(new Option('--roles <list>', t('cli.simulate.roles')).conflicts('seats'))
  .addOption(new Option('--setup <code>', t('cli.simulate.setup')).argParser(word).conflicts(['seats', 'roles']))
  .option('--set <name=value...>', t('cli.simulate.set'))
  .option('--moderated', t('cli.simulate.moderated'))
  .addOption(oneOf('--mafia <bots>', t('cli.simulate.mafia'), BOTS))
  .addOption(oneOf('--law <bots>', t('cli.simulate.law'), BOTS))
  .addOption(oneOf('--neutrals <bots>', t('cli.simulate.neutrals'), BOTS))
  .option('--games <count>', t('cli.simulate.games'), wholeNumber(10_000_000), 1000)
  .addOption(seedOption())
  .addOption(threadsOption())
  .addOption(urlOption())
  .addOption(oneOf('--format <format>', t('cli.simulate.format'), ['table', 'json', 'html']))
  .action(async (ruleset: string, options: Options) => {
    const { runSimulation } = await import('../simulation/index.js');
    console.log(await runSimulation(ruleset, options));
  });
