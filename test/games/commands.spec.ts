import { codeOf } from '../kit/index.js';
import { bodiesIn, CLASSIC, create, Match, noticesOf, read, recorded, restartableServer, send } from './kit.js';

const server = restartableServer();

test('a repeated commandId succeeds and does nothing: at once, in a later phase, and after a restart', async () => {
  const match = await Match.dealt(server);
  const say = () => match.say(match.seat(1), 'Once', { channel: 'MAFIA', commandId: 'a', phase: 1 });
  const socket = await match.seat(1).connect();
  await Promise.all([say(), say(), match.say(socket, 'Once', { channel: 'MAFIA', commandId: 'a' })]);
  await match.advance();
  await say();
  await server.restart();
  await say();
  expect(bodiesIn(await noticesOf(match.seat(1), match.id))).toEqual(['Once']);
});

test('an id belongs to one account in one game', async () => {
  const [one, other] = [await Match.seated(server), await Match.seated(server)];
  await other.send(other.host, 'removeSeat', { seat: 5 });
  await other.send(one.seat(1), 'joinGame');
  await one.say(one.seat(1), 'First', { commandId: 'a' });
  await one.say(one.seat(2), 'Second', { commandId: 'a' });
  await other.say(one.seat(1), 'Third', { commandId: 'a' });
  expect([bodiesIn(await noticesOf(one.host, one.id)), bodiesIn(await noticesOf(other.host, other.id))]).toEqual([
    ['First', 'Second'],
    ['Third'],
  ]);
});

test('a refused command does not use its id up', async () => {
  const match = await Match.dealt(server);
  const vote = () => match.send(match.seat(2), 'vote', { target: 1, commandId: 'a' }, 'ballots { seat target }');
  expect(await codeOf(vote())).toBe('ILLEGAL_MOVE');
  await match.advance();
  expect(await vote()).toEqual({ ballots: [{ seat: 2, target: 1 }] });
});

test('a command that changed nothing does use its id up, so a late copy cannot undo a later command', async () => {
  const match = await Match.dealt(server);
  const withdraw = () => match.send(match.seat(2), 'ready', { ready: false, commandId: 'a' }, 'me { ready }');
  await withdraw();
  await match.send(match.seat(2), 'ready');
  await server.restart();
  expect(await withdraw()).toEqual({ me: { ready: true } });
});

test('the command that took a caller out of an unlisted game can be repeated', async () => {
  const match = await Match.seated(server, { joinCode: 'owl' });
  const leave = () => match.send(match.seat(5), 'leaveGame', { commandId: 'a' }, 'viewer');
  expect([await leave(), await leave()]).toEqual([{ viewer: 'SPECTATOR' }, { viewer: 'SPECTATOR' }]);
  expect(await codeOf(read(match.seat(5), match.id, 'id'))).toBe('NOT_FOUND');
});

test('two clicks meant for one phase end one phase', async () => {
  const match = await Match.dealt(server);
  const click = () => codeOf(match.send(match.host, 'advancePhase', { phase: 1 }));
  expect((await Promise.all([click(), click()])).sort()).toEqual(['OK', 'STALE_PHASE']);
  expect(await match.phase()).toBe(2);
});

test('when all seats vote at once, twice each, every ballot lands once', async () => {
  const match = await Match.dealt(server);
  await match.advance();
  const vote = (seat: number) => match.send(match.seat(seat), 'vote', { target: 6 - seat, commandId: 'a' });
  await Promise.all([1, 2, 3, 4, 5, 1, 2, 3, 4, 5].map(vote));
  expect((await read(match.host, match.id, 'ballots { seat target }')).ballots).toEqual(
    [1, 2, 3, 4, 5].map((seat) => ({ seat, target: 6 - seat })),
  );
  expect(await recorded(server, match.id, 'vote')).toHaveLength(5);
});

test('a refusal among commands that share a write takes none of them with it', async () => {
  const match = await Match.seated(server);
  const socket = await match.seat(1).connect();
  const channels = ['PUBLIC', 'PUBLIC', 'DEAD', 'PUBLIC'];
  const codes = await Promise.all(channels.map((channel, i) => codeOf(match.say(socket, `${i % 2}`, { channel }))));
  await server.restart();
  expect([codes, bodiesIn(await noticesOf(match.host, match.id))]).toEqual([
    ['OK', 'OK', 'ILLEGAL_MOVE', 'OK'],
    ['0', '1', '1'],
  ]);
});

test('a repeated createGame gives the same game, to the same account alone', async () => {
  const [host, other] = [await server.signUp(), await server.signUp()];
  const [id, twin] = await Promise.all([create(host, { commandId: 'a' }), create(host, { commandId: 'a' })]);
  await server.restart();
  const again = await send(host, 'createGame', { ruleset: 'noir', commandId: 'a' }, 'id ruleset seats { number }');
  expect([twin, again]).toEqual([id, { id, ruleset: 'classic', seats: [{ number: 1 }] }]);
  const others = [await create(other, { commandId: 'a' }), await create(host, { commandId: 'b' }), await create(host)];
  expect(new Set([id, ...others]).size).toBe(4);
});

test('a refused createGame does not use its id up', async () => {
  const host = await server.signUp();
  expect(await codeOf(create(host, { commandId: 'a', roles: ['boss'] }))).toBe('BAD_USER_INPUT');
  const id = await create(host, { commandId: 'a', roles: CLASSIC });
  expect(await read(host, id, 'maxSeats')).toEqual({ maxSeats: 5 });
});

test.each([
  ['leaves last, having not acted', [1, 2, 3, 4], 2],
  ['leaves while another has yet to get ready', [1, 2, 3], 1],
])('T14: a night goes on until the rest are ready, when a player %s', async (_, ready, phase) => {
  const match = await Match.dealt(server);
  for (const seat of ready) await match.send(match.seat(seat), 'ready');
  await match.send(match.seat(5), 'leaveGame');
  expect(await match.phase()).toBe(phase);
});

test('T14: a player who acts and leaves ends no phase early, and the order and the ballot stand', async () => {
  const match = await Match.dealt(server);
  await match.send(match.seat(1), 'act', { ability: 'kill', targets: [5] });
  await match.send(match.seat(1), 'ready');
  await match.send(match.seat(1), 'leaveGame');
  for (const seat of [2, 3, 4]) await match.send(match.seat(seat), 'ready');
  expect(await match.phase()).toBe(1);
  await match.send(match.seat(5), 'ready');

  await match.send(match.seat(2), 'vote', { target: 1 });
  await match.send(match.seat(2), 'leaveGame');
  await match.send(match.seat(3), 'ready');
  expect(await match.phase()).toBe(2);
  const { outcome, seats } = await match.send(match.seat(4), 'ready', {}, 'outcome seats { alive }');
  expect([outcome, seats]).toEqual(['WON', [false, true, true, true, false].map((alive) => ({ alive }))]);
});
