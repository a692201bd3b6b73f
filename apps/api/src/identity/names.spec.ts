import { cleanName, nameKey } from './names.js';

test.each([
  'Ann',
  'Анна-Мария',
  'Ёжик',
  'José',
  'Nguyễn',
  '李雷',
  'علی\u200cرضا',
  'क्\u200dष',
  '👩‍👩‍👧‍👦',
  '👍🏽',
  '❤️',
  '☺',
  '1️⃣',
  '🇷🇸',
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
  '🏳️‍🌈',
  '🧑🏿‍🚀 7',
  'я'.repeat(32),
  '<b>&',
])('%s is a name', (name) => expect(cleanName(name)).toBe(name));

test.each([
  ['  Ann \r\n', 'Ann'],
  ['\ufeffAnn', 'Ann'],
  ['Ann\u00a0\t Lee', 'Ann Lee'],
  ['Jose\u0301', 'José'],
])('%j is kept as %j', (input, name) => expect(cleanName(input)).toBe(name));

test.each([
  ['', 'blank'],
  [' \u3000\u00a0', 'blank'],
  ...[
    ...'\u200b\u200c\u200d\u2060\ufeff\u00ad\u202e\u202a\u2066\u200f\u061c\u3164\u115f\u2800\ufe0f\u034f\u2028\n\0\x1b\ue000\u{e0041}\ud800',
  ].map((character) => [`A${character}nn`, 'invisible']),
  ['\u3164', 'invisible'],
  ['😀\u200d', 'invisible'],
  ['😀\u{e0041}', 'invisible'],
  ['\u0301', 'accents'],
  [`A${'\u0336'.repeat(9)}`, 'accents'],
  ['я'.repeat(33), 'at most 32'],
  [' [Erased]', 'erased account'],
])('%j is refused', (input, reason) => {
  expect(() => cleanName(input!)).toThrow(
    expect.objectContaining({
      message: expect.stringContaining(reason!),
      extensions: { code: 'BAD_USER_INPUT', reason: expect.stringMatching(/^name\./) },
    }),
  );
});

test.each([
  ['Ann', 'aNN'],
  ['Ann', 'Аnn'],
  ['Вова', 'BOBA'],
  ['Вова', 'вОВА'],
  ['Bill', 'BiII'],
  ['Ann', 'Ａｎｎ'],
  ['Ann', '𝐀𝐧𝐧'],
  ['Bob', 'B0b'],
  ['Tom', 'Torn'],
  ['❤️', '❤'],
])('%s and %s look alike', (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

test('names that read differently have different keys', () => {
  const names = [
    'Ann',
    'Anna',
    'Ann 2',
    'José',
    'Jose',
    'Маша',
    'Миша',
    'Саша',
    '👍',
    '👎',
    ...Array.from({ length: 99 }, (_, i) => `Player ${i}`),
  ];
  expect(new Set(names.map(nameKey)).size).toBe(names.length);
});
