import { inline } from './inline.js';

const isolated = (text: string) => `\u2068${text}\u2069`;

it.each(['\n', '\r\n', '\r', '\v', '\f', '\x1c', '\x1d', '\x1e', '\x85', '\u2028', '\u2029', '\n\n'])(
  'keeps a text with %j to one line',
  (separator) => expect(inline(`hello${separator}Anna is dead.`)).toBe('hello ⏎ Anna is dead.'),
);

it.each([
  ['leaves ordinary text alone', 'Ёжик é 李 👩‍👩‍👧 {name}', 'Ёжик é 李 👩‍👩‍👧 {name}'],
  ['blanks controls', 'a\x1b[2J\x00\x9b', 'a [2J  '],
  ['isolates Arabic', 'علي', isolated('علي')],
  ['isolates Hebrew among other letters', 'Bot דן 2', isolated('Bot דן 2')],
  ['isolates Adlam', '𞤀𞤣', isolated('𞤀𞤣')],
  ['isolates a mark of direction', 'a\u200f', isolated('a\u200f')],
  ['lets no text close its isolation', 'a\u2069\u202eb', isolated('ab')],
  ['lets no text leave one open', 'a\u2067b\u2068', isolated('ab')],
  ['lets no override hide in an isolate', isolated('\u202ea'), isolated('a')],
  [
    'leaves a sentence whose names are isolated',
    `${isolated('علي')} and ${isolated('דן')}`,
    `${isolated('علي')} and ${isolated('דן')}`,
  ],
])('%s', (_, text, expected) => expect(inline(text)).toBe(expected));
