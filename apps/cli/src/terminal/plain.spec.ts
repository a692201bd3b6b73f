import { plain } from './plain.js';

it.each([
  ['colours and clearing', '\u001b[31mred\u001b[2J', 'red'],
  ['a window title', '\u001b]0;title\u0007Anna', 'Anna'],
  ['line ends', 'hello\r\nBoris is dead.\u2028Run', 'hello ⏎ Boris is dead. ⏎ Run'],
  ['bare controls', 'a\u0000\b\u007f\u009db', 'a    b'],
  ['direction controls', 'a\u202eb\u2066c', '\u2068abc\u2069'],
  ['nothing from ordinary text', 'Ёжик é 👩‍👩‍👧', 'Ёжик é 👩‍👩‍👧'],
])('defuses %s', (_, text, expected) => {
  expect(plain(text)).toBe(expected);
});
