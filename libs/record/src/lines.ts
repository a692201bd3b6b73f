import { visit } from 'jsonc-parser';
import { phrase } from '#words';
import { ensure, LineFault } from './faults.js';

const HALF_CHARACTER = /\p{Surrogate}/u;

/** The lines that are not blank, however the file was saved. */
export const linesOf = (log: string): { text: string; number: number }[] =>
  log
    .split(/\r\n|\r|\n/)
    .map((text, i) => ({ text: text.trim(), number: i + 1 }))
    .filter(({ text }) => text !== '');

/** Takes only what every JSON reader takes the same way. Spaces, escapes and the order of keys are free. */
export function parseLine(text: string, isLast: boolean): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new LineFault(phrase(isLast && isUnfinished(text) ? 'log.cutInLine' : 'log.notJson'));
  }
  refuseAmbiguity(text);
  return value;
}

/** Whether it opens more objects than it closes, outside its strings. */
function isUnfinished(json: string): boolean {
  const bare = json.replace(/"(\\.|[^"\\])*"?/g, '');
  return json.startsWith('{') && bare.split('{').length > bare.split('}').length;
}

/** The chain covers what `JSON.parse` saw, and other readers keep another of two keys, or more digits of a number. */
function refuseAmbiguity(json: string): void {
  const objects: Set<string>[] = [];
  const checkString = (text: string): void => ensure(!HALF_CHARACTER.test(text), phrase('log.halfCharacter'));
  visit(json, {
    onObjectBegin: () => void objects.push(new Set()),
    onObjectEnd: () => void objects.pop(),
    onObjectProperty(key) {
      const keys = objects.at(-1) as Set<string>;
      checkString(key);
      // Some readers, Go's among them, match a key in any letter case.
      const folded = key.toUpperCase().toLowerCase();
      ensure(!keys.has(folded), phrase('log.keyTwice', { key }));
      keys.add(folded);
    },
    onLiteralValue(value: unknown, offset, length) {
      if (typeof value === 'string') checkString(value);
      if (typeof value !== 'number') return;
      const number = json.slice(offset, offset + length);
      const isExact = number === String(value) && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
      ensure(isExact, phrase('log.oddNumber', { number }));
    },
  });
}
