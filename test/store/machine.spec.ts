import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, mkdirSync, openSync, readFileSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { create, Match, read, send } from '../games/kit.js';
import { CLI } from '../kit/child-server.js';
import { TEST_ENV } from '../kit/environment.js';
import { Client, codeOf, signUp, startTestServer, type TestServer, until } from '../kit/index.js';
import { listAll, settled } from '../lists/kit.js';
import { eventually, freshFolder } from './kit.js';

const PAGE = 4096;
const HOUR = 3_600_000;

describe('a damaged index', () => {
  const original = freshFolder();
  let host: Client;
  let gameId: string;
  let server: TestServer;

  beforeAll(async () => {
    server = await startTestServer({ env: { LICHINA_DATA_DIR: original } });
    ({ id: gameId, host } = await Match.seated(server));
    await settled(server.admin);
    await server.close();
  });
  afterEach(() => server.close());

  function zeroPages(dataDir: string, isLost: (page: number) => boolean) {
    const path = join(dataDir, 'index.db');
    const file = openSync(path, 'r+');
    for (let page = 0; page < statSync(path).size / PAGE; page++) {
      if (isLost(page)) writeSync(file, Buffer.alloc(PAGE), 0, PAGE, page * PAGE);
    }
    closeSync(file);
  }

  const pageOf = (text: string) => Math.floor(readFileSync(join(original, 'index.db')).indexOf(text) / PAGE);

  async function serve(damage: (dataDir: string) => void = () => {}) {
    const dataDir = freshFolder();
    cpSync(original, dataDir, { recursive: true });
    damage(dataDir);
    server = await startTestServer({ env: { LICHINA_DATA_DIR: dataDir } });
  }

  async function expectWhole() {
    const listed = async () => (await listAll(server.admin, null, { fields: 'id' })).map(({ id }) => id);
    await eventually(async () => (await listed()).length > 0);
    expect(await listed()).toEqual([gameId]);
    await new Client(server.url, host.token).request('mutation { deleteAccount }');
  }

  it.each([
    ['its header', () => 0],
    ['its checkpoint', () => pageOf('{"position"')],
    ['a game’s state', () => pageOf('{"history"')],
  ])('is made anew at the start, or when it is first read, if it lost %s', async (_, lost) => {
    await serve((dataDir) => zeroPages(dataDir, (page) => page === lost()));
    await expectWhole();
  });

  it('is made anew while the server runs', async () => {
    await serve();
    zeroPages(server.dataDir, () => true);

    expect(await listAll(server.admin, null, { fields: 'id' })).toEqual([{ id: gameId }]);
    await expectWhole();
    expect(server.logs.filter((line) => line.includes('The index is damaged'))).toHaveLength(1);
  });
});

describe('a clock that was an hour fast', () => {
  let server: TestServer;
  const settings = { nightSeconds: 2, daySeconds: 600 };
  const timeLeft = async ({ host, id }: Match) =>
    Date.parse((await read(host, id, 'phase { endsAt }')).phase.endsAt) - Date.now();
  beforeAll(async () => (server = await startTestServer()));
  afterAll(() => server.close());

  async function whileFast(work: () => Promise<unknown>) {
    const { now } = Date;
    const fast = jest.spyOn(Date, 'now').mockImplementation(() => now() + HOUR);
    await work().finally(() => fast.mockRestore());
  }

  it('does not lengthen a later phase', async () => {
    const match = await Match.seated(server, { settings });
    await whileFast(() => match.send(match.host, 'say', { channel: 'PUBLIC', text: 'Hello' }));
    await match.send(match.host, 'startGame');

    expect(await timeLeft(match)).toBeLessThanOrEqual(2000);
  });

  it('does not lengthen the phase that began under it', async () => {
    const match = await Match.seated(server, { settings: { ...settings, nightSeconds: 1 } });
    await whileFast(() => match.send(match.host, 'startGame'));

    await until(async () => (await match.phase()) === 2);
    expect(Math.ceil((await timeLeft(match)) / 60_000)).toBe(10);
  });
});

const withPrlimit = spawnSync('prlimit', ['--version']).status === 0 ? it : it.skip;

withPrlimit('with its log on the same full disk, a server reads on, recovers and stops', async () => {
  const dataDir = freshFolder();
  const log = join(dataDir, 'log');
  mkdirSync(dataDir);
  writeFileSync(log, '\n'.repeat(PAGE));
  const env = { ...TEST_ENV, LICHINA_DATA_DIR: dataDir };
  const output = openSync(log, 'a');
  const child = spawn(process.execPath, [CLI, 'serve'], { env, stdio: ['ignore', output, output] });
  const limitFiles = (bytes: unknown) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
  try {
    const url = await until(() => /http:[^"]+/.exec(readFileSync(log, 'utf8'))?.[0]);
    const host = await signUp(url);
    const gameId = await create(host);
    const say = () => codeOf(send(host, 'say', { gameId, channel: 'PUBLIC', text: 'Hello' }));

    const record = () => codeOf(host.request('{ me { record { played } } }'));
    // The statistics rest after each batch, so they have yet to take in the last game.
    for (let games = 0; games < 3; games++) await create(host);

    limitFiles(PAGE);
    expect([await say(), await say()]).toEqual(['UNAVAILABLE', 'UNAVAILABLE']);
    expect(await record()).toMatch(/^(UNAVAILABLE|OK)$/);
    expect([await read(host, gameId, 'id'), (await fetch(new URL('/health', url))).status]).toEqual([
      { id: gameId },
      503,
    ]);
    limitFiles('unlimited');
    await send(host, 'say', { gameId, channel: 'PUBLIC', text: 'Hello' });

    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(readFileSync(log, 'utf8')).toContain('Lichina has stopped');
  } finally {
    child.kill('SIGKILL');
    closeSync(output);
  }
});
