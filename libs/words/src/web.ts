// The browser's way in, which brings only the messages of locales/*/web-*.yaml.
import { catalogue } from './catalogue.js';
import { type Arguments, MESSAGES } from './generated/web.js';

export * from './languages.js';
export * from './phrases.js';
export type { Arguments };
export type Key = keyof Arguments;

export const { say, phrase } = catalogue<Arguments>(MESSAGES);
