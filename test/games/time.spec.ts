import { codeOf, type Socket, until } from '../kit/index.js';
import { settled } from '../lists/kit.js';
import { noticeSubscription, viewSubscription } from './documents.js';
import {
  create,
  heard,
  leapingClock,
  Match,
  noticesOf,
  read,
  recorded,
  liveGamesOf,
  restartableServer,
} from './kit.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const HOURLY = { settings: { nightSeconds: 3600, daySeconds: 3600 } };

const leap = leapingClock();
const server = restartableServer();

/** Watches the store, since asking the server would bring the game into memory. */
const stored = (id: string, type: string, count = 1) =>
  until(async () => (await server.store.read(`game-${id}`)).filter((row) => row.type === type).length >= count);

/** Sweeps by hand, since a leap may wake another test's game, which would then stay for its whole idle time. */
const heldGames = (count: number) =>
  until(() => (liveGamesOf(server).sweep(Date.now()), liveGamesOf(server).size === count));

const sockets: Socket[] = [];
// A watched game stays in memory, where a later test would count it.
afterEach(() => Promise.all(sockets.splice(0).map((socket) => socket.close())));

async function watch(match: Match) {
  const socket = await match.seat(2).connect();
  sockets.push(socket);
  const [notices, views] = [noticeSubscription(), viewSubscription('id')].map((q) => socket.run(q, { id: match.id }));
  await Promise.all([notices!.next(), views!.next()]);
  return { socket, notices: notices!, views: views! };
}

describe('T6: a deadline', () => {
  test('ends its phase, and the next one counts from then', async () => {
    const match = await Match.dealt(server, HOURLY);
    const { notices } = await watch(match);
    leap(50 * MINUTE);
    expect(await match.phase()).toBe(1);
    leap(5 * HOUR);
    const { phase, at, endsAt } = (await notices.next()).notices.at(-1);
    expect([phase, Date.parse(endsAt) - Date.parse(at), await match.phase()]).toEqual([2, HOUR, 2]);
  });

  test('comes before a command that arrives after it, though its timer is late', async () => {
    const match = await Match.dealt(server, HOURLY);
    leap(HOUR, false);
    const kill = { ability: 'kill', targets: [2] };
    expect([
      await codeOf(match.send(match.seat(1), 'act', { ...kill, phase: 1 })),
      await codeOf(match.send(match.seat(1), 'act', kill)),
    ]).toEqual(['STALE_PHASE', 'ILLEGAL_MOVE']);
    expect(await recorded(server, match.id, 'expire')).toHaveLength(1);
  });

  test('that passed while the server was down fires once, with no client connected', async () => {
    const match = await Match.dealt(server, HOURLY);
    await server.close();
    leap(5 * HOUR);
    await server.start();
    await stored(match.id, 'PhaseBegan', 2);
    expect(await match.phase()).toBe(2);
  });

  test('fires for a game that has left memory', async () => {
    const match = await Match.dealt(server, HOURLY);
    leap(MINUTE);
    await until(() => liveGamesOf(server).size === 0);
    leap(HOUR);
    await stored(match.id, 'PhaseBegan', 2);
  });
});

test('bots play on to the end after a restart, with no client connected', async () => {
  const host = await server.signUp();
  const match = new Match(await create(host, { moderated: true }), host, []);
  await match.send(host, 'addBots', { count: 6 });
  const live = liveGamesOf(server).get(match.id);
  // Bots alone do not pause, so the game is put out of memory at the deal.
  live.watch({ hear: () => void liveGamesOf(server).beforeApplicationShutdown() });
  await match.send(host, 'startGame');
  expect(await recorded(server, match.id, 'ready')).toEqual([]);
  await server.restart();
  await settled(server.admin);
  leap(MINUTE);
  await stored(match.id, 'GameEnded');
});

describe('T12: after the end', () => {
  test('chat stays open for 15 minutes, and then the subscriptions complete', async () => {
    const match = await Match.dealt(server);
    const { socket, notices, views } = await watch(match);
    await match.finish();
    leap(10 * MINUTE);
    await match.say(match.seat(1), 'Good game', { commandId: 'a' });
    await socket.roundTrip();
    expect([heard(notices).at(-1).body, notices.ended, views.ended]).toEqual(['Good game', false, false]);

    leap(5 * MINUTE);
    expect([await notices.outcome(), await views.outcome()]).toEqual(['OK', 'OK']);
    expect([
      await codeOf(match.say(match.seat(1), 'Late')),
      await codeOf(match.say(match.seat(1), 'Good game', { commandId: 'a' })),
      await codeOf(match.send(match.host, 'rematch')),
      await read(match.seat(1), match.id, 'channels'),
    ]).toEqual(['ILLEGAL_MOVE', 'OK', 'ILLEGAL_MOVE', { channels: [] }]);
  });

  test('a subscription to a closed game brings all of it, and completes', async () => {
    const match = await Match.dealt(server);
    await match.finish();
    leap(HOUR);
    const { notices, views } = await watch(match);
    expect([await notices.outcome(), await views.outcome()]).toEqual(['OK', 'OK']);
    expect(heard(notices)).toEqual(await noticesOf(match.seat(2), match.id));
  });

  test('a message that was still being written when the game closed reaches the subscribers', async () => {
    const match = await Match.dealt(server);
    await match.finish();
    const { notices } = await watch(match);
    const { append } = server.store;
    server.store.append = async (...write) => {
      server.store.append = append;
      await append.apply(server.store, write);
      leap(15 * MINUTE);
    };
    await match.say(match.seat(1), 'Last word');
    expect([await notices.outcome(), heard(notices).at(-1).body]).toEqual(['OK', 'Last word']);
  });
});

test('T14: players who are silent for two days have left, and each may come back or be replaced, with a clean slate', async () => {
  const match = await Match.dealt(server, HOURLY);
  const { host, id } = match;
  const present = async () =>
    (await read(host, id, 'seats { present }')).seats.map((seat: { present: boolean }) => seat.present);
  const expire = async () => {
    const phase = await match.phase();
    leap(HOUR);
    await until(async () => (await match.phase()) === phase + 1);
  };
  const nightAndDay = async () => {
    await expire();
    for (const seat of [1, 2]) await match.say(match.seat(seat), 'Here');
    await expire();
  };
  await nightAndDay();
  expect(await present()).toEqual([true, true, true, true, true]);
  await nightAndDay();
  expect(await present()).toEqual([true, true, false, false, false]);
  expect([
    await read(match.seat(3), id, 'me { role }'),
    await codeOf(match.send(match.seat(3), 'act', { ability: 'heal', targets: [2] })),
  ]).toEqual([{ me: { role: 'doctor' } }, 'FORBIDDEN']);

  await match.send(match.seat(3), 'joinGame');
  await match.send(host, 'handSeat', { seat: 4, accountId: (await server.signUp()).id });
  await nightAndDay();
  expect(await present()).toEqual([true, true, true, true, false]);
});

describe('H3: want of commands', () => {
  test('abandons a game after 14 days: a command puts that off, and neither a refusal nor a look does', async () => {
    const match = await Match.dealt(server);
    const { notices } = await watch(match);
    leap(13 * 24 * HOUR);
    await match.say(match.seat(1), 'Still here', { channel: 'MAFIA' });
    leap(14 * 24 * HOUR - HOUR);
    await codeOf(match.send(match.seat(1), 'vote', { target: 1 }));
    expect(await read(server.admin, match.id, 'outcome', { seat: 1 })).toEqual({ outcome: null });
    leap(HOUR);
    expect((await notices.next()).notices.map(({ outcome }: { outcome: string }) => outcome)).toEqual(['ABANDONED']);
  });

  test('ends after 24 hours a listed lobby that nobody came back to, which then leaves memory', async () => {
    const id = await create(await server.signUp());
    await server.restart();
    leap(25 * HOUR);
    await stored(id, 'GameEnded');
    await heldGames(0);
    expect(await read(server.admin, id, 'outcome')).toEqual({ outcome: 'ABANDONED' });
  });
});

test('a lobby that loses its last human ends; idle, ended and unknown games leave memory, and a watched one stays', async () => {
  const host = await server.signUp();
  const lobby = new Match(await create(host), host, []);
  await lobby.send(host, 'addBots', { count: 2 });
  expect(await lobby.send(host, 'leaveGame', {}, 'outcome')).toEqual({ outcome: 'ABANDONED' });
  const [idle, watched] = [await Match.dealt(server), await Match.dealt(server)];
  const before = await noticesOf(idle.seat(1), idle.id);
  const { socket, notices } = await watch(watched);
  await codeOf(read(host, '0'.repeat(24), 'id'));

  await heldGames(1);
  await watched.say(watched.host, 'Still here');
  expect((await notices.next()).notices[0].body).toBe('Still here');
  await socket.close();
  await heldGames(0);
  expect(await noticesOf(idle.seat(1), idle.id)).toEqual(before);
});
