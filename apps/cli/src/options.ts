import { InvalidArgumentError, Option } from 'commander';
import { type Lang, langOf, LANGS } from '#words';
import { LANG, t } from '#words/process';

/** A code, however it was typed. */
export const word = (typed: string): string => typed.trim().toLowerCase();

export function wholeNumber(max = Infinity): (typed: string) => number {
  return (typed) => {
    const value = Number(typed);
    if (/^\d+$/.test(typed.trim()) && value >= 1 && value <= max) return value;
    throw new InvalidArgumentError(t('cli.wholeNumber', { bounded: max < Infinity, max }));
  };
}

const known = LANGS.join(', ').toLowerCase();

function language(typed: string): Lang {
  const lang = langOf(typed);
  if (lang) return lang;
  throw new InvalidArgumentError(t('cli.unknownLanguage', { known }));
}

export const languageOption = (): Option =>
  new Option('--lang <lang>', t('cli.language', { known })).argParser(language).default(LANG, LANG.toLowerCase());
