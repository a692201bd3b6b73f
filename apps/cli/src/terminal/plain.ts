import { stripVTControlCharacters } from 'node:util';

const BREAKS = /[\t\n\v\f\r\u0085\p{Zl}\p{Zp}]+/gu;
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;

/** Users' text as one harmless line: it can neither command the terminal nor pass for a line of ours. */
export const plain = (text: string): string =>
  stripVTControlCharacters(text).replace(BREAKS, ' ').replace(CONTROLS, '');
