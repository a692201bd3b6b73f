// `#words/process`: for whoever started this process, at the command line or as a server.
import { type Arguments, type Key, langOf, say } from './index.js';

/** The system's locale is not asked, since scripts read what the commands print. */
export const LANG = langOf(process.env.LICHINA_LANG ?? '') ?? 'EN';

export const t = <K extends Key>(key: K, ...values: Arguments[K]): string => say(LANG, key, ...values);
