import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliIn } from '../kit/cli.js';
import { tempDir } from '../kit/index.js';

const folder = tempDir();
const lichina = cliIn(folder);

test('balance keeps what was asked for, adds nothing that was barred, and takes a file', async () => {
  writeFileSync(join(folder, 'club.yaml'), 'extends: classic\nroles: { doctor: { repeats: true } }');
  const wishes = ['--seats', '6', '--roles', 'Doctor*2', '--without', 'thief,son', '--set', 'tie=random'];
  const { out } = await lichina(
    'balance',
    'club.yaml',
    ...wishes,
    '--games',
    '200',
    '--threads',
    '1',
    '--format',
    'json',
  );
  const found: { roles: string[]; settings: { tie: string } }[] = JSON.parse(out);
  const count = (roles: string[], ...codes: string[]) => roles.filter((role) => codes.includes(role)).length;
  expect(
    found.map(({ roles, settings }) => [
      roles.length,
      count(roles, 'doctor') >= 2,
      count(roles, 'thief', 'son', 'maniac'),
      settings.tie,
    ]),
  ).toEqual(Array(3).fill([6, true, 0, 'RANDOM']));
});

test.each([
  ['--seats 9 --roles wizard', 'no role "wizard"'],
  ['--seats 5 --roles civilian*6', 'more than the 5 seats'],
  ['--seats 9 --roles doctor*2', 'Doctor'],
])('balance classic %s is refused with its cause', async (args, message) => {
  expect(await lichina('balance', 'classic', ...args.split(' '))).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining(message),
  });
});
