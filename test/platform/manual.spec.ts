import { readFileSync } from 'node:fs';
import { LIMITS } from '../../apps/api/src/limit-table.js';
import { SETTING_NAMES } from '../../apps/api/src/settings.js';

const read = (page: string) => readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');

/** The rows of a page's tables that begin with a name in code. */
const rowsOf = (page: string) =>
  read(page)
    .split('\n')
    .filter((line) => line.startsWith('| `'))
    .map((line) =>
      line
        .split('|')
        .map((cell) => cell.replace(/[`,\s]/g, ''))
        .slice(1),
    );

test('the manual lists every setting', () => {
  const listed = [...read('settings.md').matchAll(/^- `(\w+)`/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual([...SETTING_NAMES].sort());
});

test('the manual states every limit, with its value', () => {
  const limits = Object.values(LIMITS).flatMap((group) => Object.entries(group));
  const stated = rowsOf('limits.md').map(([name, first, second]) => [
    name,
    Number.isNaN(Number(second)) ? Number(first) : { burst: Number(first), perMinute: Number(second) },
  ]);
  expect(stated).toEqual(limits);
});
