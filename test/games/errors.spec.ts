import { Client, codeOf } from '../kit/index.js';
import { TRANSPORTS } from '../platform/helpers.js';
import { mutation, noticeSubscription, viewQuery, viewSubscription } from './documents.js';
import { create, Match, noticesOf, serverForAll } from './kit.js';

const NO_GAME = '0'.repeat(24);

const server = serverForAll();
let match: Match;
let stranger: Client;

beforeAll(async () => {
  match = await Match.dealt(server, { joinCode: 'owl' });
  stranger = await server.signUp('Stranger');
});

describe.each(TRANSPORTS)('over %s', (_, post) => {
  const refusal = async (by: Client, query: string, variables: object) =>
    (await post(by, query, variables)).errors?.[0].extensions;
  const command = (by: Client, name: string, input: object) =>
    refusal(by, mutation(name), { input: { gameId: match.id, ...input } });

  test('of several faults the first in order is told, and none changes anything', async () => {
    const before = await noticesOf(match.host, match.id);
    const vote = { target: 99, phase: 7 };
    expect([
      await command(new Client(server.url), 'vote', vote),
      await command(new Client(server.url, 'forged'), 'vote', vote),
      await command(stranger, 'vote', vote),
      await command(match.host, 'vote', vote),
      await command(match.host, 'vote', { ...vote, phase: 1 }),
      await command(match.seat(1), 'vote', { ...vote, phase: 1 }),
    ]).toEqual([
      { code: 'UNAUTHENTICATED', reason: 'account.needsToken' },
      { code: 'UNAUTHENTICATED', reason: 'account.badToken' },
      { code: 'NOT_FOUND', reason: 'game.notFound' },
      { code: 'STALE_PHASE', reason: 'game.stalePhase', rule: 'T6' },
      { code: 'FORBIDDEN', reason: 'seat.notSeated', rule: 'T2' },
      { code: 'ILLEGAL_MOVE', reason: 'play.voteIsByDay', rule: 'T10' },
    ]);
    expect(await noticesOf(match.host, match.id)).toEqual(before);
  });

  test.each([
    ['advancePhase', {}],
    ['moderate', { seat: 99, ruling: 'POISON' }],
    ['addBots', { count: 0 }],
    ['removeSeat', { seat: 99 }],
    ['handSeat', { seat: 99, accountId: 'nobody' }],
    ['startGame', {}],
    ['rematch', {}],
    ['endGame', {}],
  ])('%s needs its office before anything else is looked at', async (name, input) => {
    expect((await command(match.seat(2), name, input)).code).toBe('FORBIDDEN');
  });

  test.each([
    ['act', { ability: 'kill', targets: [2], text: 'words' }],
    ['say', { channel: 'PUBLIC', text: 'words' }],
  ])('a stale %s is told so even to the admin, who could not send it anyway', async (name, input) => {
    expect([
      (await command(server.admin, name, { ...input, phase: 7 })).code,
      (await command(server.admin, name, input)).code,
    ]).toEqual(['STALE_PHASE', 'FORBIDDEN']);
  });

  test.each([
    ['act', { ability: 'fly' }],
    ['act', { ability: 'kill', targets: [99] }],
    ['act', { ability: 'kill', targets: [2], text: 'words' }],
    ['retract', { ability: 'kill' }],
    ['say', { channel: 'DEAD', text: 'words' }],
    ['claim', { role: 'doctor' }],
  ])('the rules refuse %s %j, and name the rule', async (name, input) => {
    expect(await command(match.seat(1), name, input)).toEqual({
      code: 'ILLEGAL_MOVE',
      reason: expect.any(String),
      rule: expect.stringMatching(/^[TC]\d+$/),
    });
  });

  test.each([
    { ruleset: 'chess' },
    { ruleset: '__proto__' },
    { roles: ['boss', 'boss', 'civilian', 'civilian', 'civilian'] },
    { settings: { health: 3 } },
    { settings: { nightSeconds: -1 } },
    { seed: 'chosen' },
    { joinCode: '  ' },
  ])('createGame refuses %j', async (input) => {
    const { code } = await refusal(stranger, mutation('createGame'), { input: { ruleset: 'classic', ...input } });
    expect(code).toBe('BAD_USER_INPUT');
  });

  test('T3: an unknown ruleset is refused by name', async () => {
    const { errors } = await post(stranger, mutation('createGame'), { input: { ruleset: 'poker' } });
    expect(errors![0].message).toBe('There is no ruleset "poker"; there are noir, classic and gallery.');
  });

  test('a blank message is bad input, once the phase has been checked', async () => {
    const blank = { channel: 'MAFIA', text: ' \r\n ' };
    expect([
      (await command(match.seat(1), 'say', { ...blank, phase: 7 })).code,
      (await command(match.seat(1), 'say', blank)).code,
    ]).toEqual(['STALE_PHASE', 'BAD_USER_INPUT']);
  });

  test('T2: an unlisted game cannot be told from one that does not exist', async () => {
    const errors = async (id: string, joinCode?: string) =>
      (await post(stranger, viewQuery('id'), { id, joinCode })).errors;
    const missing = await errors(NO_GAME);
    expect(missing![0].extensions).toEqual({ code: 'NOT_FOUND', reason: 'game.notFound' });
    expect([await errors(match.id), await errors(match.id, 'lark'), await errors('../secrets')]).toEqual([
      missing,
      missing,
      missing,
    ]);
  });
});

test.each([
  ['notices', noticeSubscription('cursor')],
  ['game', viewSubscription('id')],
])('a refused %s subscription has the same codes, and leaves the socket open', async (_, query) => {
  const id = await create(stranger);
  const socket = await match.seat(1).connect();
  const outcome = (variables: object, more?: object) => socket.run(query, variables, more).outcome();
  expect([
    await outcome({ id }, { extensions: { authorization: 'Bearer forged' } }),
    await outcome({ id: NO_GAME }),
    await outcome({ id: match.id, seat: 2 }),
    await outcome({ id: match.id, seat: 99 }, { extensions: { authorization: match.host.authorization } }),
    await codeOf(socket.request(query, { id: match.id, seat: 1 })),
  ]).toEqual(['UNAUTHENTICATED', 'NOT_FOUND', 'FORBIDDEN', 'ILLEGAL_MOVE', 'OK']);
  await socket.close();
});
