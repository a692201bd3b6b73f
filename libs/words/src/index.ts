import { catalogue } from './catalogue.js';
import { type Arguments, MESSAGES } from './generated/server.js';

export * from './inline.js';
export * from './languages.js';
export * from './phrases.js';
export * from './refusals.js';
export type { Arguments };
export type Key = keyof Arguments;

export const { say, phrase } = catalogue<Arguments>(MESSAGES);
