import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { ChildServer, Client, Socket, type Run } from '../kit/index.js';
import { RandomOperations } from './random-operations.js';
import { command, seatTable } from './tables.js';

const SEEDS = [1, 2, 3];
const OPERATIONS = Number(process.env.FUZZ_OPERATIONS ?? 400);
/** They would soon leave nobody with a token. */
const SPARED = ['revokeToken', 'suspendAccount', 'deleteAccount', 'deleteMyAccount'];
const CODES = ['UNAUTHENTICATED', 'NOT_FOUND', 'STALE_PHASE', 'FORBIDDEN', 'ILLEGAL_MOVE', 'BAD_USER_INPUT'];

let server: ChildServer;
beforeAll(async () => {
  server = await ChildServer.start();
});
afterAll(() => server.close());

async function expectNoHarm() {
  expect((await fetch(new URL('/health', server.url))).status).toBe(200);
  expect(server.logs.filter((line) => !line.startsWith('{"level":"info"'))).toEqual([]);
}

test.each(SEEDS)(
  'random and malformed operations of seed %i get a result or a refusal, and harm nothing',
  async (seed) => {
    const schema = buildClientSchema(await server.admin.request(getIntrospectionQuery()));
    const tables = [await seatTable(server, 'classic'), await seatTable(server, 'noir')];
    const people = [
      ...tables.flatMap(({ moderator, players }) => [moderator, moderator, ...players.slice(0, 3)]),
      server.admin,
    ];
    const lobby = await command(people[0]!, 'createGame', { ruleset: 'noir' });
    const games = [...tables.map(({ id }) => id), lobby.id];
    const { cursor } = (await people[0]!.request('query ($id: ID!) { game(id: $id) { cursor } }', { id: games[0] }))
      .game;
    const MOVES = 'query ($id: ID!) { game(id: $id) { me { role moves { ability } } } }';
    const views = await Promise.all(
      tables.flatMap(({ id, players }) => players.map((player) => player.request(MOVES, { id }))),
    );
    const roles = views.map(({ game }) => game.me.role);
    const abilities = views.flatMap(({ game }) => game.me.moves.map((move: { ability: string }) => move.ability));
    const random = new RandomOperations(
      schema,
      {
        id: games,
        gameId: games,
        ruleset: ['classic', 'noir'],
        after: [cursor],
        before: [cursor],
        ability: abilities,
        via: abilities,
        untracked: abilities,
        roles,
        role: roles,
        guises: roles,
        accountId: people.map(({ id }) => id),
      },
      seed,
    );

    const socket = await Socket.open(server.url);
    const runs: [object, Run][] = [];
    const unexpected = (request: object, errors: { extensions?: { code: string } }[] = []) =>
      errors.filter((error) => !CODES.includes(error.extensions?.code ?? '')).map((error) => ({ request, error }));
    let succeeded = 0;
    for (let i = 0; i < OPERATIONS; i++) {
      const request = random.next(SPARED);
      const client = random.pick([...people, new Client(server.url, 'not-a-token')]);
      if (i % 2 === 0) {
        const { errors } = await client.post(request);
        expect(unexpected(request, errors)).toEqual([]);
        if (!errors) succeeded += 1;
      } else {
        const run = socket.run(request.query, request.variables, {
          extensions: { authorization: client.authorization },
        });
        runs.push([request, run]);
        await (request.query.startsWith('subscription') ? socket.roundTrip() : run.outcome());
      }
    }
    await socket.roundTrip();
    await socket.close();
    expect(runs.flatMap(([request, run]) => unexpected(request, run.errors))).toEqual([]);
    // The operations must get past the checks often enough to reach the resolvers.
    succeeded += runs.filter(([, run]) => run.results.length > 0).length;
    expect(succeeded).toBeGreaterThan(OPERATIONS / 10);
    await expectNoHarm();
  },
);

test('malformed envelopes get a refusal, or close their own socket', async () => {
  const odd = [
    null,
    0,
    '',
    'x',
    true,
    [],
    {},
    [{}],
    { toString: 1 },
    { persistedQuery: { version: 1 } },
    { authorization: {} },
  ];
  const ann = await server.signUp();
  for (const value of odd) {
    const requests = ['query', 'variables', 'operationName', 'extensions'].map((key) => ({
      query: '{ me { id } }',
      [key]: value,
    }));
    for (const body of [value, ...requests]) expect((await ann.post(JSON.stringify(body))).status).toBeLessThan(500);
    const subscribe = { id: '1', type: 'subscribe', payload: { query: '{ me { id } }' } };
    const messages = [value, ...['id', 'type', 'payload'].map((key) => ({ ...subscribe, [key]: value }))];
    for (const message of [
      ...messages,
      ...requests.map((payload) => ({ ...subscribe, payload })),
      { type: 'ping', payload: value },
    ]) {
      const socket = await ann.connect();
      socket.send(JSON.stringify(message));
      expect([1000, 4400]).toContain(
        await socket
          .until(() => socket.frames.length > 1)
          .then(
            () => 1000,
            () => socket.closed,
          ),
      );
      expect(socket.frames.join()).not.toContain('INTERNAL');
      await socket.close();
    }
  }
  const nested = await ann.connect();
  nested.send(`{"type":"ping","payload":{"a":${'['.repeat(30_000)}${']'.repeat(30_000)}}}`);
  await nested.roundTrip().catch(() => nested.closed);
  await nested.close();
  await expectNoHarm();
});
