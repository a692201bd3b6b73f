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
  'Owl ♥\ufe0e',
  'မျှော်',
  'അവന്\u200d',
  '葛\u{e0100}城',
  'ᠬᠠᠷ\u180eᠠ',
  'བསྒྲུབས',
  'בְּרֵאשִׁית',
])('%s is a name', (name) => expect(cleanName(name)).toBe(name));

test.each([
  ['  Ann \r\n', 'Ann'],
  ['\ufeffAnn', 'Ann'],
  ['Ann\u00a0\t Lee', 'Ann Lee'],
  ['Jose\u0301', 'José'],
  ['דנה\u200f', 'דנה'],
  ['\u2068Ann \u2069', 'Ann'],
  ['\u202aAnn\u202c', 'Ann'],
  ['สม\u200bชาย', 'สมชาย'],
  ['😀\u200d', '😀'],
  ['😀\u{e0041}', '😀'],
  ...[...'\u200b\u200c\u200d\u2060\ufeff\u00ad\u2066\u200f\u061c\u3164\u115f\ufe0f\u034f\u{e0041}'].map((character) => [
    `A${character}nn`,
    'Ann',
  ]),
])('%j is kept as %j', (input, name) => expect(cleanName(input)).toBe(name));

test.each([
  ['', 'blank'],
  [' \u3000\u00a0', 'blank'],
  ...['\u3164', '\u3164\u200d', '\u200f \u200b', '\ufe0f'].map((name) => [name, 'blank']),
  ...[...'\u202d\u202e\u2800\u2028\n\0\x1b\ue000\ud800\ufff9\u0378'].map((character) => [
    `A${character}nn`,
    'invisible',
  ]),
  ['\u0301', 'accents'],
  [`A${'\u0336'.repeat(9)}`, 'accents'],
  ['я'.repeat(33), 'at most 32'],
  ['[era\u200bsed]', 'erased account'],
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
  ['Owl ♥\ufe0e', 'Owl ♥'],
  ['علی\u200cرضا', 'علیرضا'],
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
