import { startTestServer, type TestServer } from '../kit/index.js';
import { seatTable } from './tables.js';
import { as } from './tokens.js';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const NOTICES = ['__typename cursor text(lang: $lang)', 'said: text(lang: $lang) ... on Message { body }'];
const VIEW =
  'id viewer isHost cursor me { seat role orders { ability targets } } seats { role persona(lang: $lang) } ballots { seat target }';

test('every subscriber of a game gets just what its own query gives, whoever shares its document', async () => {
  const { id, moderator, players, send } = await seatTable(server, 'classic');
  const viewers = [
    ...[...players, await server.signUp(), moderator, server.admin].map((client) => ({ client, seat: null })),
    ...[1, 2].map((seat) => ({ client: moderator, seat })),
  ];
  const socket = await moderator.connect();
  const head = '($id: ID!, $seat: Int, $lang: Lang)';
  const cases = viewers.flatMap(({ client, seat }) =>
    ['EN', 'RU'].flatMap((lang) => {
      const variables = { id, seat, lang };
      const follow = (root: string) => socket.run(`subscription ${head} { ${root} }`, variables, as(client));
      const ask = async (fields: string) =>
        (await client.request(`query ${head} { game(id: $id, seat: $seat) { ${fields} } }`, variables)).game;
      const views = follow(`game(id: $id, seat: $seat) { ${VIEW} }`);
      return [
        { run: views, heard: () => views.results.at(-1).game, asked: () => ask(VIEW) },
        ...NOTICES.map((fields) => {
          const run = follow(`notices(gameId: $id, seat: $seat) { ${fields} }`);
          return {
            run,
            heard: () => ({ notices: run.results.flatMap(({ notices }) => notices) }),
            asked: () => ask(`notices { ${fields} }`),
          };
        }),
      ];
    }),
  );
  await Promise.all(cases.map(({ run }) => run.next()));

  const [boss, commissioner] = players;
  const steps = [
    () => send(boss!, 'say', { channel: 'MAFIA', text: 'the last seat' }),
    () => send(boss!, 'act', { ability: 'kill', targets: [5] }),
    () => send(commissioner!, 'act', { ability: 'check', targets: [1] }),
    () => send(moderator, 'advancePhase'),
    () => send(commissioner!, 'vote', { target: 1 }),
  ];
  for (const step of steps) {
    await step();
    // Each account has a line of its own.
    await Promise.all(viewers.map(({ client }) => socket.request('{ __typename }', {}, as(client))));
    expect(cases.map(({ heard }) => heard())).toEqual(await Promise.all(cases.map(({ asked }) => asked())));
  }
  await socket.close();
});

test('a seat handed on, or a token revoked, in mid-subscription: nothing private follows', async () => {
  const { id, moderator, players, send } = await seatTable(server, 'classic');
  const [boss, commissioner] = players;
  const heir = await server.signUp('Heir');
  const sockets = [await boss!.connect(), await commissioner!.connect()];
  const runs = sockets.map((socket) =>
    socket.run('subscription ($id: ID!) { notices(gameId: $id) { __typename text } }', { id }),
  );
  await send(commissioner!, 'act', { ability: 'check', targets: [1] });
  await Promise.all(runs.map((run) => run.next()));

  await send(boss!, 'leaveGame');
  await send(moderator, 'handSeat', { seat: 1, accountId: heir.id });
  await commissioner!.request('mutation { revokeToken }');
  await send(heir, 'say', { channel: 'MAFIA', text: 'marker' });
  await send(moderator, 'advancePhase');
  for (const socket of sockets) await socket.roundTrip();
  expect(await Promise.all(runs.map((run) => run.outcome()))).toEqual(['OK', 'UNAUTHENTICATED']);
  expect(sockets.flatMap(({ frames }) => frames).join()).not.toMatch(/marker|Answered/);
});

test('no token, name, role, order or message is in a log or a metric', async () => {
  const { moderator, players, send } = await seatTable(server, 'classic', 'marker-code');
  await send(players[0]!, 'say', { channel: 'MAFIA', text: 'marker-message' });
  await send(players[0]!, 'act', { ability: 'marker-order', targets: [2] }).catch(() => {});
  await players[0]!.post({ query: 'query marker { marker }', operationName: 'marker' });
  await send(moderator, 'advancePhase');
  const metrics = await fetch(new URL('/metrics', server.url), {
    headers: { authorization: server.admin.authorization! },
  });
  const told = `${server.logs.join()} ${await metrics.text()}`;
  expect(told).toContain('lichina_errors_total{code="ILLEGAL_MOVE"}');
  for (const secret of ['marker', 'Player 1', 'commissioner', players[0]!.token!, server.admin.token!])
    expect(told).not.toContain(secret);
});
