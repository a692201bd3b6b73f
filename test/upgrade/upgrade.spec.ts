/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { FORMAT, migrate } from '#event-store';
import { verifyLog } from '#record/verify';
import { logOf } from '../catalogue/kit.js';
import { leapingClock } from '../games/kit.js';
import { cliIn } from '../kit/cli.js';
import { Client, startTestServer, type TestServer } from '../kit/index.js';
import { listAll, openLobby, send, settled, viewOf } from '../lists/kit.js';
import { freshFolder } from '../store/kit.js';

/**
 * What 1.0.0 left behind, never to be changed: its data folder, with a lobby and with a running and an ended game of
 * each ruleset; the logs that it exported; and in seen.json, what players kept, and how 1.0.0 itself played on.
 */
const OLD = fileURLToPath(new URL('1.0.0', import.meta.url));
const old = (name: string) => readFileSync(join(OLD, name));
const { stoppedAt, tokens, lobby, games } = JSON.parse(old('seen.json').toString());
const RULESETS = Object.keys(games);

function oldFolder() {
  const folder = freshFolder();
  mkdirSync(folder);
  for (const file of ['events.db', 'index.db'])
    writeFileSync(join(folder, file), brotliDecompressSync(old(`${file}.br`)));
  return folder;
}

/** SQLite keeps `user_version` at this place in its header. */
const formatIn = (folder: string) => readFileSync(join(folder, 'events.db')).readUInt32BE(60);

test.each(RULESETS)('a log of %s verifies in full, and replays', async (ruleset) => {
  const [verified, replayed] = await Promise.all(
    ['verify', 'replay'].map((does) => cliIn(OLD)(does, `${ruleset}.jsonl`)),
  );
  expect(verified).toEqual({ code: 0, out: expect.stringMatching(/ [1-9]\d* erased\n.*\nVerified.\n$/s), err: '' });
  expect(replayed).toEqual({ code: 0, out: expect.stringContaining('Привет from Ann'), err: '' });
});

test('a backup and a migration leave the store to 1.0.0, and a server takes it over', async () => {
  const [folder, backup, copy] = [oldFolder(), freshFolder(), freshFolder()];
  expect((await cliIn(OLD, { LICHINA_DATA_DIR: folder })('backup', backup)).code).toBe(0);
  await migrate({ dataDir: folder }, { dataDir: copy }, () => {});
  expect([folder, backup, copy].map(formatIn)).toEqual([1, 1, FORMAT]);

  await (await startTestServer({ env: { LICHINA_DATA_DIR: folder } })).close();
  expect(formatIn(folder)).toBe(FORMAT);
});

describe('a server on the data folder', () => {
  const leap = leapingClock();
  let server: TestServer;
  const as = (name: string) => new Client(server.url, tokens[name]);

  beforeAll(async () => {
    leap(stoppedAt + 60_000 - Date.now());
    server = await startTestServer({ env: { LICHINA_DATA_DIR: oldFolder() } });
  });
  afterAll(() => server.close());

  test('lists its games, and exports the very logs that 1.0.0 did', async () => {
    await settled(server.admin);
    expect(await listAll(server.admin, null, { admin: true })).toHaveLength(5);
    for (const ruleset of RULESETS)
      expect(await logOf(as('Ann'), games[ruleset].ended)).toBe(old(`${ruleset}.jsonl`).toString());
  });

  test.each(RULESETS)(
    'plays a game of %s on as 1.0.0 would, from the cursors and seals that players kept',
    async (ruleset) => {
      const { running: gameId, onward, told, ending, commitment, seal } = games[ruleset];
      for (const [name, command, input] of onward.map((line: string) => JSON.parse(line)))
        await send(as(name), command, { gameId, ...input });

      expect(await viewOf(as('Host'), gameId, 'outcome winners')).toEqual(ending);
      for (const [name, { cursor, next }] of Object.entries<any>(told)) {
        const { notices } = await viewOf(as(name), gameId, `notices(after: "${cursor}") { __typename }`);
        expect([name, notices.map(({ __typename }: any) => __typename).join(' ')]).toEqual([name, next]);
      }
      const { header, seals } = verifyLog(await logOf(as('Ann'), gameId));
      expect([header.commitment, seals.some((found) => found.seal === seal)]).toEqual([commitment, true]);
    },
  );

  test('keeps a lobby, with its join code and its command id, and starts it', async () => {
    expect(await openLobby(as('Host'), { commandId: 'classic Ева false' })).toBe(lobby);
    await send(as('Fay'), 'joinGame', { gameId: lobby, joinCode: 'sesame' });
    await send(as('Host'), 'startGame', { gameId: lobby });
    await send(server.admin, 'endGame', { gameId: lobby });
    expect(verifyLog(await logOf(as('Ann'), lobby)).draws).toBeGreaterThan(0);
  });
});
