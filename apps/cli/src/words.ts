import { type Arguments, type Key, langOf, say } from '#words';

/** The system's locale is not asked, since scripts read what these commands print. */
export const LANG = langOf(process.env.LICHINA_LANG ?? '') ?? 'EN';

export const t = <K extends Key>(key: K, ...values: Arguments[K]): string => say(LANG, key, ...values);
