import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber, word } from '../options.js';
import type { Request } from '../simulation/plan.js';
import { t } from '../words.js';

function oneOf(flags: string, description: string, choices: readonly [string, ...string[]]): Option {
  const option = new Option(flags, description).choices(choices).default(choices[0]);
  const { parseArg } = option;
  return option.argParser((typed) => parseArg?.(word(typed), undefined));
}

const BOTS = ['shrewd', 'simple'] as const;

interface Options extends Request {
  readonly games: number;
  readonly threads: number;
  readonly format: 'table' | 'json' | 'html';
}

export const simulate = new Command('simulate')
  .description(t('cli.simulate.about'))
  .argument('[ruleset]', t('cli.demo.ruleset'), word, 'noir')
  .option('--seats <sizes>', t('cli.simulate.seats'))
  .addOption(new Option('--roles <list>', t('cli.simulate.roles')).conflicts('seats'))
  .option('--set <name=value...>', t('cli.simulate.set'))
  .option('--moderated', t('cli.simulate.moderated'))
  .addOption(oneOf('--mafia <bots>', t('cli.simulate.mafia'), BOTS))
  .addOption(oneOf('--law <bots>', t('cli.simulate.law'), BOTS))
  .addOption(oneOf('--neutrals <bots>', t('cli.simulate.neutrals'), BOTS))
  .option('--games <count>', t('cli.simulate.games'), wholeNumber(10_000_000), 1000)
  .option('--seed <text>', t('cli.simulate.seed'), (typed) => typed.trim(), 'lichina')
  .option('--threads <count>', t('cli.simulate.threads'), wholeNumber(256), availableParallelism())
  .addOption(oneOf('--format <format>', t('cli.simulate.format'), ['table', 'json', 'html']))
  .action(async (ruleset: string, { games, threads, format, ...request }: Options) => {
    const { FORMATS, runSimulation } = await import('../simulation/index.js');
    console.log(FORMATS[format](await runSimulation(ruleset, request, games, threads)));
  });
