import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Decision } from '#domain';
import { type EventStore, openStore } from '#event-store';
import { BOT_PATIENCE_MS } from '#projections/lists';
import { EMPTY_HEAD, readChapters } from '#record';
import { leapingClock } from '../games/kit.js';
import { startTestServer, type TestServer, until } from '../kit/index.js';
import { recordOf } from '../kit/records.js';
import { Table } from '../kit/table.js';
import { freshFolder } from '../store/kit.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { gameIdOf, listAll, openLobby, put, type Recorded, recordedGame, send, settled } from './kit.js';

const HOUR = 3_600_000;
/** How long a moderated game may go without a command (H3). */
const ABANDONED_AFTER_MS = 14 * 24 * HOUR;
const ROLES = ['boss', 'doctor', 'civilian', 'civilian', 'civilian'];

/** A game that was created `ago`, and begun then too unless it is a `lobby`. */
function oldGame(name: string, ago: number, { nightSeconds = 0, bots = false, lobby = false, spokeAgo = 0 } = {}) {
  const settings = { nightSeconds, daySeconds: 0, maxNights: 2 };
  const table = new Table('classic', 'moderator', { gameId: gameIdOf(name), moderated: true, roles: ROLES, settings });
  const names = ROLES.map((_, i) => `player ${i}`);
  if (bots) table.send('moderator', { type: 'addBots', names });
  else for (const name of names) table.send(name, { type: 'joinGame', name, entropy: null });
  if (!lobby) table.send('moderator', { type: 'startGame' });
  const decisions: Decision[] = table.decisions.map((decision) => ({ ...decision, at: Date.now() - ago }));
  const spoke = table.send('moderator', { type: 'say', channel: 'PUBLIC', text: 'still here' });
  return recordOf(spokeAgo ? [...decisions, { ...spoke, at: Date.now() - spokeAgo }] : decisions);
}

/** Read from the store, since asking the server would wake the game. */
async function eventsOf(store: EventStore, { game }: Recorded) {
  return readChapters(EMPTY_HEAD, await store.read(`game-${game.header.id}`)).flatMap(({ events }) => events);
}

const countOf = async (store: EventStore, record: Recorded, type: string) =>
  (await eventsOf(store, record)).filter((event) => event.type === type).length;

const servers: TestServer[] = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

async function serve(options: Parameters<typeof startTestServer>[0]) {
  servers.push(await startTestServer(options));
  return servers.at(-1)!;
}

describe('with no client connected', () => {
  const leap = leapingClock();

  test("deadlines and H3's 14 days fire, bots move, and a damaged game holds up no other", async () => {
    const store = await openStore({ dataDir: freshFolder() });
    const damaged = oldGame('damaged', 2 * HOUR, { nightSeconds: 60, spokeAgo: 2 * HOUR });
    const overdue = Array.from({ length: 20 }, (_, i) => oldGame(`overdue ${i}`, HOUR, { nightSeconds: 60 }));
    const forgotten = [true, false].map((lobby) => oldGame(`forgotten ${lobby}`, ABANDONED_AFTER_MS, { lobby }));
    const spokenIn = oldGame('spoken in', ABANDONED_AFTER_MS + HOUR, { spokeAgo: 2 * HOUR });
    const ofBots = oldGame('bots', HOUR, { bots: true });
    const ended = recordedGame('classic', 1, Date.now() - 9 * ABANDONED_AFTER_MS);
    await put(store, { ...damaged, rows: damaged.rows.with(-1, { ...damaged.rows.at(-1)!, data: '{}' }) });
    for (const record of [...overdue, ...forgotten, spokenIn, ofBots, ended]) await put(store, record);
    const server = await serve({ store });
    await settled(server.admin);
    leap(BOT_PATIENCE_MS, false);

    for (const record of [...forgotten, ofBots]) await until(() => countOf(store, record, 'GameEnded'));
    for (const record of forgotten)
      expect((await eventsOf(store, record)).at(-1)).toMatchObject({ rule: 'T14', outcome: 'ABANDONED' });
    expect((await eventsOf(store, ofBots)).at(-1)).not.toMatchObject({ outcome: 'ABANDONED' });
    for (const record of overdue) expect(await until(() => countOf(store, record, 'PhaseEnded'))).toBe(1);
    for (const record of [spokenIn, ended]) expect(await eventsOf(store, record)).toHaveLength(record.rows.length);

    const failures = server.logs.map((line) => JSON.parse(line)).filter(({ level }) => level === 'error');
    expect(new Set(failures.map(({ game }) => game))).toEqual(new Set([damaged.game.header.id]));
    await settled(server.admin);
    const stalled = async (minutes: number) =>
      (await server.admin.request(`{ admin { stalledGames(minutes: ${minutes}) { game { id } reason since } } }`)).admin
        .stalledGames;
    const broken = { game: { id: damaged.game.header.id }, reason: 'DAMAGED', since: null };
    const since = new Date(spokenIn.game.header.createdAt).toISOString();
    // The overdue games are an hour old, but their days have only just begun.
    expect(await stalled(30)).toEqual([{ game: { id: spokenIn.game.header.id }, reason: 'WAITING', since }, broken]);
    expect(await stalled(15 * 24 * 60)).toEqual([broken]);
  });

  test('two nodes fire each deadline once', async () => {
    const standIn = await StandIn.start();
    const store = await openStore({ dataDir: '', eventStoreUrl: standIn.url });
    try {
      await Promise.all([1, 2].map(() => serve({ env: { EVENTSTORE_URL: standIn.url } })));
      const overdue = Array.from({ length: 20 }, (_, i) => oldGame(`overdue ${i}`, HOUR, { nightSeconds: 60 }));
      await Promise.all(overdue.map((record) => put(store, record)));
      for (const record of overdue) await until(() => countOf(store, record, 'PhaseEnded'));
      await Promise.all(servers.map((server) => server.close()));
      for (const record of overdue) expect(await countOf(store, record, 'PhaseEnded')).toBe(1);
    } finally {
      await store.close();
      await standIn.stop();
    }
  });

  test('a second node is refused the folder of the first', async () => {
    const standIn = await StandIn.start();
    const env = { EVENTSTORE_URL: standIn.url, LICHINA_DATA_DIR: freshFolder() };
    const first = await serve({ env });
    await expect(serve({ env })).rejects.toThrow(/index.db is in use by another Lichina process/);
    await first.close();
    await standIn.stop();
  });
});

describe('the index file', () => {
  const filesOf = (dataDir: string, prefix: string) => readdirSync(dataDir).filter((name) => name.startsWith(prefix));
  const remove = (dataDir: string, prefix: string) =>
    filesOf(dataDir, prefix).forEach((name) => rmSync(join(dataDir, name)));
  function replace(from: string, to: string, prefix: string) {
    remove(to, prefix);
    for (const name of filesOf(from, prefix)) cpSync(join(from, name), join(to, name));
  }

  /** Starts a server, opens a lobby for each name, and gives the hosts of all its games. */
  async function hostsAfter(dataDir: string, ...names: string[]) {
    const server = await serve({ env: { LICHINA_DATA_DIR: dataDir } });
    for (const name of names) await openLobby(await server.signUp(name));
    await settled(server.admin);
    const games = await listAll(server.admin);
    await server.close();
    return games.map(({ hostName }) => hostName).sort();
  }

  test('is made anew when it is missing, damaged, or of another store, and holds no name', async () => {
    const [dataDir, other] = [freshFolder(), freshFolder()];
    expect(await hostsAfter(dataDir, 'Annabel')).toEqual(['Annabel']);
    expect(await hostsAfter(dataDir, 'Benedict')).toEqual(['Annabel', 'Benedict']);
    expect(
      filesOf(dataDir, 'index')
        .map((name) => readFileSync(join(dataDir, name), 'latin1'))
        .join(),
    ).not.toMatch(/Annabel|Benedict/);

    remove(dataDir, 'index');
    expect(await hostsAfter(dataDir)).toEqual(['Annabel', 'Benedict']);
    remove(dataDir, 'index');
    writeFileSync(join(dataDir, 'index.db'), 'no database'.repeat(1000));
    expect(await hostsAfter(dataDir)).toEqual(['Annabel', 'Benedict']);
    await hostsAfter(other, 'Clementine');
    replace(other, dataDir, 'index');
    expect(await hostsAfter(dataDir)).toEqual(['Annabel', 'Benedict']);
  });

  test('is made anew when the store has gone back to an older copy', async () => {
    const [dataDir, copy] = [freshFolder(), freshFolder()];
    await hostsAfter(dataDir, 'Annabel');
    cpSync(dataDir, copy, { recursive: true });
    await hostsAfter(dataDir, 'Benedict');
    replace(copy, dataDir, 'events');
    expect(await hostsAfter(dataDir, 'Clementine')).toEqual(['Annabel', 'Clementine']);
  });
});

test('a host whose name the game first met as a message is listed by it', async () => {
  const server = await serve({});
  const [host, guest] = [await server.signUp('Ann'), await server.signUp('Ben')];
  const gameId = await openLobby(host, {}, [guest]);
  await send(guest, 'say', { gameId, channel: 'PUBLIC', text: 'Benjamin' });
  await send(guest, 'leaveGame', { gameId });
  await send(guest, 'joinGame', { gameId, name: 'Benjamin' });
  await send(host, 'leaveGame', { gameId });
  await settled(server.admin);
  expect(await listAll(host, null, { fields: 'hostName' })).toEqual([{ hostName: 'Benjamin' }]);
  expect(await listAll(host, { mine: true })).toEqual([]);
});
