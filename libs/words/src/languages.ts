import { LANGUAGES } from './generated/languages.js';

export { LANGUAGES };

/** One for each folder of locales/. */
export type Lang = keyof typeof LANGUAGES;

/** English is the first. */
export const LANGS = Object.keys(LANGUAGES) as readonly Lang[];

/** The language that a tag such as "ru", "RU" or "ru-BY" asks for, if there is such a one. */
export function langOf(tag: string): Lang | undefined {
  const wanted = `${tag.trim().toUpperCase().replaceAll('-', '_')}_`;
  return LANGS.findLast((lang) => wanted.startsWith(`${lang}_`));
}
