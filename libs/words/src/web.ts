// The browser's way in, which brings only the messages of locales/*/web-*.yaml.
import { catalogue } from './catalogue.js';
import { type Arguments, MESSAGES } from './generated/web.js';

export type { Phrase, Value } from './catalogue.js';
export * from './languages.js';
export type { Arguments };
export type Key = keyof Arguments;

export const { say, phrase } = catalogue<Arguments>(MESSAGES);
