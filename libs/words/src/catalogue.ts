import { IntlMessageFormat } from 'intl-messageformat';
import { type Lang, LANGUAGES } from './languages.js';

/** Words whose language is chosen later. */
export type Phrase = (lang: Lang) => string;

/** What fills a message's argument. A list is joined as the language joins one: "a, b and c". */
export type Value = string | number | Phrase | readonly Value[];

export type Values = Readonly<Record<string, Value | boolean>>;

export type Messages = Readonly<Record<Lang, Readonly<Record<string, string>>>>;

/** `Arguments` holds, for each key, the values that its message takes, or nothing. */
export interface Catalogue<Arguments extends Record<string, [Values?]>> {
  say<Key extends keyof Arguments & string>(lang: Lang, key: Key, ...values: Arguments[Key]): string;
  phrase<Key extends keyof Arguments & string>(key: Key, ...values: Arguments[Key]): Phrase;
}

const lists: Partial<Record<Lang, Intl.ListFormat>> = {};

export function worded(value: Value | boolean, lang: Lang): string {
  if (typeof value === 'function') return value(lang);
  if (typeof value !== 'object') return String(value);
  return (lists[lang] ??= new Intl.ListFormat(LANGUAGES[lang].locale)).format(value.map((item) => worded(item, lang)));
}

export function catalogue<Arguments extends Record<string, [Values?]>>(messages: Messages): Catalogue<Arguments> {
  const formats: Partial<Record<Lang, Record<string, IntlMessageFormat>>> = {};

  function formatOf(lang: Lang, key: string): IntlMessageFormat {
    const message = messages[lang][key];
    if (message === undefined) throw new Error(`There is no message "${key}".`);
    return new IntlMessageFormat(message, LANGUAGES[lang].locale, undefined, { ignoreTag: true });
  }

  function say(lang: Lang, key: string, values: Values = {}): string {
    const plain: Record<string, string | number> = {};
    for (const [name, value] of Object.entries(values)) {
      plain[name] = typeof value === 'number' ? value : worded(value, lang);
    }
    return ((formats[lang] ??= {})[key] ??= formatOf(lang, key)).format(plain) as string;
  }

  return {
    say: (lang, key, ...[values]) => say(lang, key, values),
    phrase:
      (key, ...[values]) =>
      (lang) =>
        say(lang, key, values),
  };
}
