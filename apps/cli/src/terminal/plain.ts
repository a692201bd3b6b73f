import { stripVTControlCharacters } from 'node:util';
import { inline } from '#words';

/** Users' text as one harmless line: it can neither command the terminal nor pass for a line of ours. */
export const plain = (text: string): string => inline(stripVTControlCharacters(text));
