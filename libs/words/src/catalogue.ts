import { IntlMessageFormat } from 'intl-messageformat';
import { type Lang, LANGUAGES } from './languages.js';
import { type Phrase, type Value, worded } from './phrases.js';

export type Values = Readonly<Record<string, Value | boolean>>;

export type Messages = Readonly<Record<Lang, Readonly<Record<string, string>>>>;

/** `Arguments` holds, for each key, the values that its message takes, or nothing. */
export interface Catalogue<Arguments extends Record<string, [Values?]>> {
  say<Key extends keyof Arguments & string>(lang: Lang, key: Key, ...values: Arguments[Key]): string;
  phrase<Key extends keyof Arguments & string>(key: Key, ...values: Arguments[Key]): Phrase;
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
