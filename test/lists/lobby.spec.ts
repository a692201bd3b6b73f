import { Games } from '../../apps/api/src/games/games.js';
import { NodeIndex } from '../../apps/api/src/lists/node-index.js';
import { type Client, startTestServer, type TestServer } from '../kit/index.js';
import { listAll, openLobby, send, settled } from './kit.js';

let server: TestServer;
let ann: Client;
let ben: Client;

beforeEach(async () => {
  server = await startTestServer();
  [ann, ben] = [await server.signUp('Ann'), await server.signUp('Ben')];
});
afterEach(() => server.close());

const idsListedTo = async (client: Client, filter?: object) =>
  (await listAll(client, filter, { fields: 'id' })).map(({ id }) => id).sort();

test('an unlisted game is listed and pushed to its own people alone, and only a change of its summary is pushed', async () => {
  const stranger = await server.signUp();
  const sockets = await Promise.all([ben, stranger, ben].map((client) => client.connect()));
  const query = 'subscription ($ruleset: ID) { games(ruleset: $ruleset) { seatsTaken phase { kind } } }';
  const feeds = sockets.map((socket, i) => socket.run(query, { ruleset: i === 2 ? 'noir' : null }));
  await Promise.all(sockets.map((socket) => socket.roundTrip()));
  const { games } = server.app.get(NodeIndex).projectors;

  const joinCode = 'open sesame';
  const roles = ['boss', 'doctor', 'civilian', 'civilian'];
  const gameId = await openLobby(ann, { joinCode, roles });
  const steps: [Client, string, object?][] = [
    [ben, 'joinGame', { joinCode }],
    [ben, 'say', { channel: 'PUBLIC', text: 'hello' }],
    [ann, 'addBots', { count: 2 }],
    [ann, 'startGame'],
    [ben, 'ready'],
    [ben, 'leaveGame'],
  ];
  for (const [client, command, input] of steps) {
    await games.sync();
    await send(client, command, { gameId, ...input });
  }
  await games.sync();
  await Promise.all(sockets.map((socket) => socket.roundTrip()));

  const heard = feeds.map(({ results }) => results.map(({ games }) => `${games.seatsTaken} ${games.phase.kind}`));
  expect(heard).toEqual([['2 LOBBY', '4 LOBBY', '4 NIGHT'], [], []]);
  expect(await Promise.all([ann, ben, stranger].map((client) => idsListedTo(client)))).toEqual([
    [gameId],
    [gameId],
    [],
  ]);
});

test("an account's open games are those that it sits in or moderates, has not left, and that are not over", async () => {
  const [moderated, seated, left, ended] = [
    await openLobby(ann, { moderated: true }),
    await openLobby(ben, {}, [ann]),
    await openLobby(ben, {}, [ann]),
    await openLobby(ann),
  ];
  await send(ann, 'leaveGame', { gameId: left });
  await send(server.admin, 'endGame', { gameId: ended });
  await settled(server.admin);

  expect((await server.app.get(NodeIndex).games.engagements(ann.id)).sort()).toEqual([moderated, seated].sort());
  expect(await idsListedTo(ann, { mine: true })).toEqual([moderated, seated, ended].sort());
  expect(await idsListedTo(ann, { mine: true, phase: ['LOBBY'] })).toEqual([moderated, seated].sort());
});

test('a list names a new moderator without reading the game, even if the name was first said as a message', async () => {
  const gameId = await openLobby(ann, { moderated: true });
  await send(ben, 'joinGame', { gameId, name: 'Benjamin' });
  await send(ben, 'say', { gameId, channel: 'PUBLIC', text: 'Ben' });
  await send(ben, 'leaveGame', { gameId });
  await ann.request('mutation ($input: AccountCommand!) { handOffice(input: $input) { id } }', {
    input: { gameId, accountId: ben.id },
  });
  await settled(server.admin);
  const reads = jest.spyOn(server.app.get(Games), 'pages');

  expect([await listAll(ann, null, { fields: 'hostName' }), reads.mock.calls]).toEqual([[{ hostName: 'Ben' }], []]);
});
