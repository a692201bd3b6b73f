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
  // The chain covers what `JSON.parse` saw. Text that comes back from it unchanged can hide nothing.
  if (JSON.stringify(value) !== text) refuseHidden(text);
  refuseAmbiguous(value);
  return value;
}

/** Whether it opens more objects than it closes, outside its strings. */
function isUnfinished(json: string): boolean {
  const bare = json.replace(/"(\\.|[^"\\])*"?/g, '');
  return json.startsWith('{') && bare.split('{').length > bare.split('}').length;
}

/** What `JSON.parse` drops, and other readers keep: the first of two equal keys, and some digits of a number. */
function refuseHidden(json: string): void {
  const objects: Set<string>[] = [];
  visit(json, {
    onObjectBegin: () => void objects.push(new Set()),
    onObjectEnd: () => void objects.pop(),
    onObjectProperty: (key) => addKey(objects.at(-1) as Set<string>, key),
    onLiteralValue(value: unknown, offset, length) {
      if (typeof value === 'number') checkNumber(value, json.slice(offset, offset + length));
    },
  });
}

function refuseAmbiguous(value: unknown): void {
  if (typeof value === 'string') ensure(!HALF_CHARACTER.test(value), phrase('log.halfCharacter'));
  else if (typeof value === 'number') checkNumber(value, String(value));
  else if (Array.isArray(value)) value.forEach(refuseAmbiguous);
  else if (typeof value === 'object' && value !== null) {
    const keys = new Set<string>();
    for (const [key, item] of Object.entries(value)) {
      refuseAmbiguous(key);
      addKey(keys, key);
      refuseAmbiguous(item);
    }
  }
}

function addKey(keys: Set<string>, key: string): void {
  // Some readers, Go's among them, match a key in any letter case.
  const folded = key.toUpperCase().toLowerCase();
  ensure(!keys.has(folded), phrase('log.keyTwice', { key }));
  keys.add(folded);
}

function checkNumber(value: number, written: string): void {
  const isExact = written === String(value) && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  ensure(isExact, phrase('log.oddNumber', { number: written }));
}
