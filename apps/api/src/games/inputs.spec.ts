import { cleanLine } from './inputs.js';

test.each([
  [' The\r\nfinal\u2028 ', 'The final'],
  ['Cup \u202e1 \u2067of 2', 'Cup 1 of 2'],
  ['می\u200cخواهم ♥\ufe0f', 'می\u200cخواهم ♥\ufe0f'],
  ['\u200b \u3164\u2800', null],
  [undefined, null],
])('the title %j is kept as %j', (typed, kept) => expect(cleanLine(typed)).toBe(kept));
