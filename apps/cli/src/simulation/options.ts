// The options that `simulate` and `balance` share.
import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { t } from '#words/process';
import { wholeNumber, word } from '../options.js';

/** The first choice is the default. */
export function oneOf(flags: string, description: string, choices: readonly [string, ...string[]]): Option {
  const option = new Option(flags, description).choices(choices).default(choices[0]);
  const { parseArg } = option;
  return option.argParser((typed) => parseArg?.(word(typed), undefined));
}

export const seedOption = (): Option =>
  new Option('--seed <text>', t('cli.simulate.seed')).argParser((typed) => typed.trim()).default('lichina');

export const threadsOption = (): Option =>
  new Option('--threads <count>', t('cli.simulate.threads'))
    .argParser(wholeNumber(256))
    .default(availableParallelism());
