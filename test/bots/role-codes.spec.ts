import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInRulesets } from '#domain';

const OWN_TACTICS = join('libs', 'bots', 'src', 'tactics', 'roles');

const codes = new Set(builtInRulesets().flatMap(({ roles }) => roles.map(({ code }) => code)));
const QUOTED = new RegExp(`['"](${[...codes].join('|')})['"]`);
/** A comment may name a role, and so may a primitive's example in the reference. */
const PROSE = /^\s*(\/\/|\/?\*|example:)/;

const sources = ['apps', 'libs']
  .flatMap((root) => readdirSync(root).map((name) => join(root, name, 'src')))
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
  .filter((file) => /\.tsx?$/.test(file) && !/\.spec\.ts$|\.d\.ts$|generated/.test(file));

const namesARole = (file: string) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .some((line) => QUOTED.test(line) && !PROSE.test(line));

test("no source names a role, but the roles' own tactics", () => {
  const naming = sources.filter(namesARole);
  expect(naming.filter((file) => !file.startsWith(OWN_TACTICS))).toEqual([]);
  expect(naming).toContain(join(OWN_TACTICS, 'classic.ts'));
});
