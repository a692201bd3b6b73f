import { StoreUnavailable } from '#event-store';
import { type Client, codeOf, until } from '../kit/index.js';
import { noticeSubscription, viewSubscription } from './documents.js';
import { bodiesIn, heard, Match, noticesOf, read, recorded, restartableServer } from './kit.js';

const server = restartableServer();
afterEach(() => jest.restoreAllMocks());

async function follow(by: Client, id: string, seat?: number) {
  const socket = await by.connect();
  const [notices, views] = [noticeSubscription(), viewSubscription('phase { index } me { role }')].map((query) =>
    socket.run(query, { id, seat }),
  );
  await Promise.all([notices!.next(), views!.next()]);
  return { socket, notices: notices!, views: views! };
}

describe('T14: handing a seat on', () => {
  test('to an account completes the subscriptions of both, and nothing private follows the old player', async () => {
    const match = await Match.dealt(server);
    const [{ id }, old, heir] = [match, match.seat(1), await server.signUp('Heir')];
    await match.say(old, 'Before', { channel: 'MAFIA' });
    const [leaver, comer, borrower] = [await follow(old, id), await follow(heir, id), await follow(match.host, id, 1)];
    await match.send(old, 'leaveGame');
    await match.send(match.host, 'handSeat', { seat: 1, accountId: heir.id });
    await match.say(heir, 'After', { channel: 'MAFIA' });

    for (const run of [leaver.notices, leaver.views, comer.notices, comer.views])
      expect(await run.outcome()).toBe('OK');
    await borrower.socket.roundTrip();
    expect([leaver, comer, borrower].map(({ notices }) => bodiesIn(heard(notices)))).toEqual([
      ['Before'],
      [],
      ['Before', 'After'],
    ]);
    expect(await noticesOf(heir, id)).toEqual(await noticesOf(match.host, id, { seat: 1 }));
    expect(await noticesOf(old, id)).toEqual(await noticesOf(await server.signUp(), id));
    expect(await codeOf(match.send(old, 'joinGame'))).toBe('ILLEGAL_MOVE');
  });

  test('is refused for an account that is unknown or has had a part', async () => {
    const match = await Match.dealt(server);
    await match.send(match.seat(1), 'leaveGame');
    const hand = (accountId: string) => codeOf(match.send(match.host, 'handSeat', { seat: 1, accountId }));
    const heir = await server.signUp();
    expect([
      await hand('nobody'),
      await hand(match.seat(2).id),
      await hand(match.host.id),
      await hand(` ${heir.id.toUpperCase()}\n`),
    ]).toEqual(['BAD_USER_INPUT', 'ILLEGAL_MOVE', 'ILLEGAL_MOVE', 'OK']);
  });

  test('to a bot has the bot play it', async () => {
    const match = await Match.dealt(server);
    await match.send(match.seat(5), 'leaveGame');
    const { seats } = await match.send(match.host, 'handSeat', { seat: 5 }, 'seats { name bot present }');
    expect(seats[4]).toEqual({ name: 'Bot A', bot: true, present: true });
    for (const seat of [1, 2, 3, 4]) await match.send(match.seat(seat), 'ready');
    await until(async () => (await match.phase()) === 2);
  });
});

test('a revoked token gets nothing private after it, and another token of the seat goes on', async () => {
  const match = await Match.dealt(server);
  const boss = match.seat(1);
  const { token } = (await boss.request('mutation { refreshToken { token } }')).refreshToken;
  const { socket, notices } = await follow(boss, match.id);
  const renewed = { extensions: { authorization: `Bearer ${token}` } };
  const other = socket.run(noticeSubscription(), { id: match.id }, renewed);
  await other.next();
  await boss.request('mutation { revokeToken }');
  await match.say({ request: (query, input) => socket.request(query, input, renewed) }, 'Secret', { channel: 'MAFIA' });
  expect([await notices.outcome(), bodiesIn(heard(notices)), bodiesIn(heard(other))]).toEqual([
    'UNAUTHENTICATED',
    [],
    ['Secret'],
  ]);
});

describe('T19: the admin', () => {
  const looks = async ({ id }: Match) =>
    (await recorded(server, id, 'look')).map(({ command }) => (command as { seat: number | null }).seat);

  test('sees what a spectator does, which is no look', async () => {
    const match = await Match.dealt(server);
    expect(await read(server.admin, match.id, 'viewer me { role }')).toEqual({ viewer: 'ADMIN', me: null });
    expect(await noticesOf(server.admin, match.id)).toEqual(await noticesOf(await server.signUp(), match.id));
    await read(match.host, match.id, 'id', { seat: 1 });
    expect(await looks(match)).toEqual([]);
  });

  test('has each look recorded once a seat and phase, by any way in, until the game ends', async () => {
    const match = await Match.dealt(server);
    const look = (seat: number) => read(server.admin, match.id, 'me { role }', { seat });
    expect(await Promise.all([look(1), look(1)])).toEqual([{ me: { role: 'boss' } }, { me: { role: 'boss' } }]);
    await look(2);
    await match.advance();
    await look(1);
    await server.admin.request(`{ replay(gameId: "${match.id}", phase: 1, seat: 3) { id } }`);
    await server.admin.request(`{ audit(gameId: "${match.id}") { steps { rule } } }`);
    await match.finish();
    await look(4);
    expect(await looks(match)).toEqual([1, 2, 1, 3, null]);
  });

  test('looks even when its cursor is refused, since that tells how many notices the seat has', async () => {
    const match = await Match.dealt(server);
    const { cursor } = await read(server.admin, match.id, 'cursor');
    const socket = await server.admin.connect();
    const run = socket.run(noticeSubscription(), { id: match.id, seat: 4, after: `${cursor}.000001` });
    expect([await run.outcome(), await looks(match)]).toEqual(['BAD_USER_INPUT', [4]]);
  });

  test('looks again in each phase that a subscription lasts, and misses nothing by it', async () => {
    const match = await Match.seated(server);
    const { socket, notices, views } = await follow(server.admin, match.id, 1);
    expect(await looks(match)).toEqual([]);
    for (const [i, command] of ['startGame', 'advancePhase'].entries()) {
      await match.send(match.host, command);
      await socket.until(() => views.results.at(-1).game.phase.index === i + 1);
      expect(await looks(match)).toHaveLength(i + 1);
    }
    await match.finish();
    await socket.roundTrip();
    expect([heard(notices), await looks(match)]).toEqual([await noticesOf(match.seat(1), match.id), [1, 1]]);
  });

  test('sees nothing while the look cannot be recorded', async () => {
    const match = await Match.dealt(server);
    const socket = await server.admin.connect();
    jest.spyOn(server.store, 'append').mockRejectedValue(new StoreUnavailable('The disk is full'));
    const runs = [noticeSubscription(), viewSubscription('id')].map((q) => socket.run(q, { id: match.id, seat: 1 }));
    expect([
      await codeOf(read(socket, match.id, 'id', { seat: 1 })),
      ...(await Promise.all(runs.map((run) => run.outcome()))),
    ]).toEqual(['UNAVAILABLE', 'UNAVAILABLE', 'UNAVAILABLE']);
    expect(runs.flatMap(({ results }) => results)).toEqual([]);
  });

  test.each(['seated', 'dealt'] as const)('ends a %s game once, in the hearing of all', async (stage) => {
    const match = await Match[stage](server);
    const followers = await Promise.all([match.host, match.seat(1)].map((by) => follow(by, match.id)));
    const end = (commandId: string) => match.send(server.admin, 'endGame', { commandId }, 'outcome winners');
    const ended = { outcome: 'ABANDONED', winners: [] };
    expect([await end('a'), await end('a'), await codeOf(end('b'))]).toEqual([ended, ended, 'ILLEGAL_MOVE']);
    for (const { socket, notices } of followers) {
      await socket.roundTrip();
      expect(heard(notices).flatMap(({ outcome }) => outcome ?? [])).toEqual(['ABANDONED']);
    }
  });
});
