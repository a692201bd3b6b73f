import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber, word } from '../options.js';
import type { Request } from '../simulation/plan.js';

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
  .description('play many games with bots, in memory, and report who wins (see docs/balance.md)')
  .argument('[ruleset]', 'noir or classic', word, 'noir')
  .option('--seats <sizes>', 'sizes whose default lists to play, such as 9 or 7-12,20 (default: all)')
  .addOption(new Option('--roles <list>', 'a list of your own, such as boss,doctor,civilian*4').conflicts('seats'))
  .option('--set <name=value...>', 'settings of the game, such as health=3 tie=random guises.boss=agent,joker')
  .option('--moderated', 'as if a moderator hosted: a list of your own is then a secret in Noir')
  .addOption(oneOf('--mafia <bots>', 'who plays the Mafia', BOTS))
  .addOption(oneOf('--law <bots>', 'who plays the Law, or the Town', BOTS))
  .addOption(oneOf('--neutrals <bots>', 'who plays the Neutrals', BOTS))
  .option('--games <count>', 'games for each size', wholeNumber(10_000_000), 1000)
  .option('--seed <text>', 'the same seed gives the same games', (typed) => typed.trim(), 'lichina')
  .option('--threads <count>', 'games played at once', wholeNumber(256), availableParallelism())
  .addOption(oneOf('--format <format>', 'how to print the report', ['table', 'json', 'html']))
  .action(async (ruleset: string, { games, threads, format, ...request }: Options) => {
    const { FORMATS, runSimulation } = await import('../simulation/index.js');
    console.log(FORMATS[format](await runSimulation(ruleset, request, games, threads)));
  });
