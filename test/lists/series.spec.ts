/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { type Client, codeOf, startTestServer, type TestServer } from '../kit/index.js';
import { listAll, openLobby, playGame, send, settled, viewOf } from './kit.js';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const signUp = (...names: string[]) => Promise.all(names.map((name) => server.signUp(name)));
const found = async (client: Client, name: string, commandId?: string) =>
  (
    await client.request(
      'mutation ($name: String!, $commandId: ID) { foundSeries(name: $name, commandId: $commandId) { id name } }',
      {
        name,
        commandId,
      },
    )
  ).foundSeries;
const appoint = (client: Client, series: string, { id }: Client, organiser = true) =>
  client.request(
    'mutation ($series: ID!, $id: ID!, $organiser: Boolean) { nameOrganiser(series: $series, accountId: $id, organiser: $organiser) { organiserNames } }',
    { series, id, organiser },
  );
const strike = async (client: Client, series: string, gameId: string, struck = true) =>
  (
    await client.request(
      `mutation ($series: ID!, $gameId: ID!, $struck: Boolean) {
        strikeGame(series: $series, gameId: $gameId, struck: $struck) { struck standings { played } } }`,
      { series, gameId, struck },
    )
  ).strikeGame;

test('a series is founded once for a command id, under a name on one line', async () => {
  const [ann] = await signUp('Ann');
  const series = await found(ann!, ' Зима\r\n 2030 ', 'first');
  expect(series.name).toBe('Зима 2030');
  expect(await found(ann!, 'Another', 'first')).toEqual(series);
  expect((await ann!.request('{ me { series { id name } } }')).me.series).toEqual([series]);
  expect(await codeOf(found(ann!, ' \n'))).toBe('BAD_USER_INPUT');
  expect(await codeOf(ann!.request('{ series(id: "nonsense") { id } }'))).toBe('NOT_FOUND');
});

test('H14: its founder names the organisers, who alone create games in it and see its unlisted ones', async () => {
  const [ann, bob, cid] = (await signUp('Ann', 'Bob', 'Cid')) as [Client, Client, Client];
  const { id: series } = await found(ann, 'Winter');
  expect(await codeOf(openLobby(bob, { series }))).toBe('FORBIDDEN');
  expect(await appoint(ann, series, bob)).toEqual({ nameOrganiser: { organiserNames: ['Ann', 'Bob'] } });
  expect(await codeOf(appoint(bob, series, cid))).toBe('FORBIDDEN');
  expect(await codeOf(appoint(ann, series, ann, false))).toBe('BAD_USER_INPUT');

  const id = await openLobby(bob, { series, joinCode: 'owl' });
  await settled(server.admin);
  const seenBy = (client: Client) => listAll(client, { series }, { fields: 'id series' });
  expect([await seenBy(ann), await seenBy(cid)]).toEqual([[{ id, series }], []]);

  await appoint(bob, series, bob, false);
  expect(await codeOf(openLobby(bob, { series }))).toBe('FORBIDDEN');
  expect((await bob.request('{ me { series { id } } }')).me.series).toEqual([]);
});

test('H14: a struck game leaves the standings, and only a game of the series can be struck', async () => {
  const [host, ...players] = await signUp('Host', 'A', 'B', 'C', 'D');
  const { id: series } = await found(host!, 'Winter');
  const [own, foreign] = [await playGame(host!, players, { series }), await playGame(host!, players, {})];
  expect(await codeOf(strike(host!, series, foreign))).toBe('BAD_USER_INPUT');
  expect(await strike(host!, series, own)).toEqual({ struck: [own], standings: [] });
  expect(await strike(host!, series, own, false)).toEqual({ struck: [], standings: Array(4).fill({ played: 1 }) });
});

test('a title and the name of a series are erased with their author', async () => {
  const [host, ...players] = await signUp('Host', 'A', 'B', 'C', 'D');
  const { id: series } = await found(host!, 'Winter');
  const gameId = await playGame(host!, players, { series, title: ' The\nfinal ' });
  await settled(server.admin);
  async function texts() {
    const { series: read, audit } = await players[0]!.request(
      'query ($series: ID!, $gameId: ID!) { series(id: $series) { name } audit(gameId: $gameId) { log } }',
      { series, gameId },
    );
    const [listed] = await listAll(players[0]!, { series }, { fields: 'title' });
    return [
      read.name,
      listed.title,
      (await viewOf(players[0]!, gameId, 'title')).title,
      audit.log.includes('The final'),
    ];
  }
  expect(await texts()).toEqual(['Winter', 'The final', 'The final', true]);
  await host!.request('mutation { deleteAccount }');
  expect(await texts()).toEqual(['[erased]', '[erased]', '[erased]', false]);
});

test('H13: the admin alone is told who played in a game, who won and who left', async () => {
  const [host, ...players] = await signUp('Host', 'A', 'B', 'C', 'D');
  const id = await playGame(host!, players, { fixedDeal: true }, 'priest');
  await settled(server.admin);
  const { admin } = await server.admin.request(
    'query ($id: ID!) { admin { game(id: $id) { players { name moderator seat role won left } } } }',
    { id },
  );
  expect(admin.game.players.map(Object.values)).toEqual([
    ['Host', true, null, null, false, false],
    ['A', false, 1, 'boss', false, false],
    ['B', false, 2, 'doctor', true, false],
    ['C', false, 3, 'priest', false, true],
    ['D', false, 4, 'civilian', true, false],
  ]);
  expect(await listAll(host!, { mine: true }, { fields: 'players { name }' })).toEqual([{ players: null }]);
  expect(
    (await players[2]!.request('{ me { record { played won left } history { entries { won left } } } }')).me,
  ).toEqual({
    record: [{ played: 1, won: 0, left: 1 }],
    history: { entries: [{ won: false, left: true }] },
  });
});

test('H13: a Son who succeeds and wins has won for the Mafia alone', async () => {
  const [host, ...players] = await signUp('Host', 'A', 'B', 'C', 'D', 'E');
  const { id: series } = await found(host!, 'Winter');
  const roles = ['boss', 'son', 'civilian', 'civilian', 'civilian'];
  const gameId = await openLobby(host!, { moderated: true, fixedDeal: true, roles, series }, players);
  const remove = (seat: number) => send(host!, 'moderate', { gameId, seat, ruling: 'REMOVE' });
  await send(host!, 'startGame', { gameId });
  await remove(1);
  await send(host!, 'advancePhase', { gameId });
  await send(players[1]!, 'act', { gameId, ability: 'succeed' });
  for (const seat of [3, 4]) await remove(seat);
  await send(host!, 'advancePhase', { gameId });
  await settled(server.admin);
  const query =
    'query ($series: ID) { admin { factionStats(ruleset: "classic", series: $series) { faction played won } } }';
  expect((await server.admin.request(query, { series })).admin.factionStats).toEqual([
    { faction: 'MAFIA', played: 1, won: 1 },
    { faction: 'TOWN', played: 1, won: 0 },
  ]);
});

test('a lobby that never began is not among the started games', async () => {
  const [host, ...players] = await signUp('Host', 'A', 'B', 'C', 'D');
  const unplayed = await openLobby(host!, { moderated: true });
  await send(host!, 'leaveGame', { gameId: unplayed });
  const played = await playGame(host!, players, {});
  await settled(server.admin);
  const ended = (started?: boolean) => listAll(host!, { mine: true, phase: ['OVER'], started }, { fields: 'id' });
  expect([await ended(true), await ended(false), await ended()]).toEqual([
    [{ id: played }],
    [{ id: unplayed }],
    [{ id: played }, { id: unplayed }],
  ]);
});

test('a subscriber to its own games hears when it joins one and when it leaves, and of no other', async () => {
  const [host, guest] = (await signUp('Host', 'Guest')) as [Client, Client];
  const socket = await guest.connect();
  const feed = socket.run('subscription { games(mine: true) { id seatsTaken } }');
  await socket.roundTrip();
  const gameId = await openLobby(host);
  for (const command of ['joinGame', 'leaveGame']) {
    await settled(server.admin);
    await send(guest, command, { gameId });
  }
  await socket.until(() => feed.results.length === 2);
  expect(feed.results).toEqual([2, 1].map((seatsTaken) => ({ games: { id: gameId, seatsTaken } })));
  await socket.close();
});

test('the admin finds accounts by any part of a name, however it is typed, until they are erased', async () => {
  const accounts: Client[] = [];
  for (const name of ['Ёжик Петров', 'Straße 5', 'петрович']) accounts.push(await server.signUp(name));
  async function find(filter: object, after?: string): Promise<string[]> {
    const query = `query ($name: String, $suspended: Boolean, $after: Cursor) {
      admin { accounts(name: $name, suspended: $suspended, first: 1, after: $after) { next accounts { name } } } }`;
    const { next, accounts } = (await server.admin.request(query, { ...filter, after })).admin.accounts;
    return [...accounts.map(({ name }: any) => name), ...(next ? await find(filter, next) : [])];
  }
  expect(await find({ name: ' ПЕТРОВ\r\n' })).toEqual(['петрович', 'Ёжик Петров']);
  expect([await find({ name: 'ежик  п' }), await find({ name: 'STRASSE' })]).toEqual([['Ёжик Петров'], ['Straße 5']]);

  const suspend = 'mutation ($id: ID!) { suspendAccount(id: $id) { suspended createdAt } }';
  expect((await server.admin.request(suspend, { id: accounts[1]!.id })).suspendAccount).toEqual({
    suspended: true,
    createdAt: expect.stringMatching(/^20\d\d-/),
  });
  expect(await find({ suspended: true })).toEqual(['Straße 5']);
  await accounts[2]!.request('mutation { deleteAccount }');
  expect(await find({ name: 'петров' })).toEqual(['Ёжик Петров']);
});
