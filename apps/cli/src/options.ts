import { InvalidArgumentError, Option } from 'commander';
import type { Lang } from '#projections';

/** A code, however it was typed. */
export const word = (typed: string): string => typed.trim().toLowerCase();

export function wholeNumber(max = Infinity): (typed: string) => number {
  return (typed) => {
    const value = Number(typed);
    if (/^\d+$/.test(typed.trim()) && value >= 1 && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from 1${max === Infinity ? '' : ` to ${max}`}.`);
  };
}

function language(typed: string): Lang {
  const lang = typed.trim().toUpperCase();
  if (lang === 'EN' || lang === 'RU') return lang;
  throw new InvalidArgumentError('It must be en or ru.');
}

export const languageOption = (): Option =>
  new Option('--lang <lang>', 'en or ru').argParser(language).default('EN', 'en');
