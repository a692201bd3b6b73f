import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, watch } from 'node:fs';
import { promisify } from 'node:util';
import { storyOf } from '../../apps/cli/src/demo/story.js';
import { watchGame } from '../../apps/cli/src/demo/watch.js';
import { CLI } from '../kit/child-server.js';
import { startTestServer, tempDir, type TestServer } from '../kit/index.js';

const demo = (args: string[], env = {}) => promisify(execFile)(process.execPath, [CLI, 'demo', ...args], { env });

let server: TestServer;
beforeAll(async () => (server = await startTestServer({ env: { LICHINA_RATE_LIMIT: '1' } })));
afterAll(() => server.close());

it("plays Noir to its end on a server of its own, which ignores the user's settings and leaves nothing behind", async () => {
  const folder = tempDir();
  const { stdout, stderr } = await demo([], { TMPDIR: folder, LICHINA_DATA_DIR: `${folder}/data`, PORT: 'none' });

  expect(stdout).toMatch(/^── Lichina · Noir [^]+▸ You are [^]+── Night 1 falls [^]+── The masks come off /);
  expect([stdout.includes('\u001b'), stderr, readdirSync(folder)]).toEqual([false, '', []]);
  rmSync(folder, { recursive: true });
});

it('plays on a server with its default limits, in Russian, however the options are typed', async () => {
  const { stdout } = await demo([
    '--url',
    new URL(server.url).origin,
    '--ruleset',
    ' Classic',
    '--lang',
    'Ru',
    '--seats',
    '20',
  ]);

  expect(stdout).toMatch(
    /^── Lichina · Классика [^]+▸ Ваша роль — [^]+── Ночь 1[^]+▸ Ваши досье[^]+── Маски сброшены /,
  );
});

it("prints all that the chosen seat was told, and keeps users' text from the terminal", async () => {
  const game = await watchGame(server.url, { ruleset: 'noir', lang: 'EN', seats: 9, seat: 3 });
  const { game: seen } = await server.admin.request(
    'query ($id: ID!) { game(id: $id, seat: 3) { notices { type: __typename text } } }',
    { id: game.gameId },
  );
  const news = (seen.notices as { type: string; text: string }[]).filter(({ type }) =>
    /Learned|Compared|SelfChanged|Died|Moved|Verdict/.test(type),
  );
  const hostile = { ...game, seats: game.seats.map((seat) => ({ ...seat, name: `\u001b[2J${seat.name}\r\n!` })) };
  const story = storyOf(hostile, 'EN', 1000);

  expect(news.length).toBeGreaterThan(0);
  expect(news.filter(({ text }) => !story.includes(text))).toEqual([]);
  expect([story.includes('\u001b[2J'), story.includes('\r'), story.includes('\n!')]).toEqual([false, false, false]);
});

it('leaves nothing behind when it is interrupted as it starts', async () => {
  const folder = tempDir();
  const watcher = watch(folder);
  const running = demo(['--seats', '20'], { TMPDIR: folder });
  await once(watcher, 'change');
  watcher.close();
  running.child.kill('SIGINT');

  await expect(running).rejects.toMatchObject({ code: 130, stderr: '' });
  expect(readdirSync(folder)).toEqual([]);
  rmSync(folder, { recursive: true });
});

it.each([
  ['--ruleset chess', 'lichina: --ruleset must be one of noir, classic, gallery'],
  ['--seats 3', 'lichina: --seats must be from 7 to 20 for noir'],
  ['--seat 11', 'lichina: --seat must be from 1 to 10'],
  ['--seat 0', "error: option '--seat <number>' argument '0' is invalid. It must be a whole number from 1."],
  ['--lang de', "error: option '--lang <lang>' argument 'de' is invalid. It must be one of en, ru."],
])('refuses %s', async (args, message) => {
  await expect(demo(['--url', server.url, ...args.split(' ')])).rejects.toMatchObject({
    code: 1,
    stdout: '',
    stderr: `${message}\n`,
  });
});
