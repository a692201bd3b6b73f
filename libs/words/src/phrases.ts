import { inline } from './inline.js';
import { type Lang, LANGUAGES } from './languages.js';

/** Words whose language is chosen later. */
export type Phrase = (lang: Lang) => string;

/**
 * What fills a message's argument. A string may be anybody's, so it goes through `inline`. A list is joined as the
 * language joins one: "a, b and c".
 */
export type Value = string | number | Phrase | readonly Value[];

/** A part of a text that may be left out. */
export type Optional<T> = T | false | null | undefined;

const lists: Partial<Record<Lang, Intl.ListFormat>> = {};

export function worded(value: Value | boolean, lang: Lang): string {
  if (typeof value === 'function') return value(lang);
  if (typeof value !== 'object') return inline(String(value));
  return (lists[lang] ??= new Intl.ListFormat(LANGUAGES[lang].locale)).format(value.map((item) => worded(item, lang)));
}

export const joined =
  (parts: readonly Optional<Value>[], separator: string): Phrase =>
  (lang) =>
    parts.flatMap((part) => (part && worded(part, lang)) || []).join(separator);

export const sentences = (...parts: readonly Optional<Value>[]): Phrase => joined(parts, ' ');
