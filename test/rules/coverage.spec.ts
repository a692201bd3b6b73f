import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const RULE = /\b[TCNHG]\d{1,2}\b/g;

const sources = (folder: string, ending: string) =>
  readdirSync(ROOT + folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`${ROOT}${folder}/${path}`, 'utf8'));

const ids = (letter: string, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => letter + (from + i));

const RULES = [
  ...ids('T', 1, 20),
  ...ids('H', 1, 14),
  ...ids('G', 1, 25),
  ...ids('C', 1, 22),
  ...ids('N', 1, 15),
  ...ids('N', 20, 68),
  ...ids('N', 70, 72),
];

test('the domain cites no rule that does not exist', () => {
  const cited = [...sources('libs/domain/src', '.ts'), ...sources('rulesets', '.yaml')].flatMap(
    (source) => source.match(RULE) ?? [],
  );
  expect(cited.filter((id) => !RULES.includes(id))).toEqual([]);
});

test('every rule is named in the title of a test', () => {
  const specs = ['test', 'libs'].flatMap((folder) => sources(folder, '.spec.ts'));
  // A title is the string that opens a call and is followed by the test's function.
  const titles = specs.flatMap((source) => source.match(/\(\s*(['"`]).*\1,\s*(async )?\(/g) ?? []);
  const named = new Set(titles.flatMap((title) => title.match(RULE) ?? []));
  expect(RULES.filter((id) => !named.has(id))).toEqual([]);
});
