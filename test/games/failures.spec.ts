import { join } from 'node:path';
import Database from 'libsql';
import { Conflict, StoreUnavailable } from '#event-store';
import { ChildServer, codeOf, Refusal, until } from '../kit/index.js';
import { closingAfterEach } from '../platform/helpers.js';
import { noticeSubscription, VIEW } from './documents.js';
import { bodiesIn, create, heard, leapingClock, Match, noticesOf, read, recorded, restartableServer } from './kit.js';

const leap = leapingClock();
const started = closingAfterEach();

describe('in a server', () => {
  const server = restartableServer();
  afterEach(() => void jest.restoreAllMocks());
  const database = () => new Database(join(server.dataDir, 'events.db'));
  const failWrites = () => jest.spyOn(server.store, 'append').mockRejectedValue(new StoreUnavailable('No room'));

  async function watch(match: Match) {
    const socket = await match.seat(1).connect();
    const run = socket.run(noticeSubscription(), { id: match.id });
    await run.next();
    return { socket, run };
  }

  test('a write that the database refuses is UNAVAILABLE, leaves nothing behind, and can be repeated', async () => {
    const match = await Match.dealt(server);
    await match.send(match.seat(1), 'act', { ability: 'kill', targets: [5] });
    const { socket, run } = await watch(match);
    const before = await read(socket, match.id, VIEW);
    const advance = () => codeOf(match.send(match.host, 'advancePhase', { commandId: 'a' }));
    const say = () => codeOf(match.say(match.host, 'Morning', { commandId: 'b' }));
    const open = () => codeOf(create(match.host, { commandId: 'c' }));

    const intruder = database();
    intruder.exec('BEGIN IMMEDIATE');
    expect(await Promise.all([advance(), say(), open()])).toEqual(['UNAVAILABLE', 'UNAVAILABLE', 'UNAVAILABLE']);
    expect([await read(socket, match.id, VIEW), run.results.length]).toEqual([before, 1]);
    intruder.close();

    expect([await advance(), await advance(), await say(), await open()]).toEqual(['OK', 'OK', 'OK', 'OK']);
    const notices = await noticesOf(socket, match.id);
    expect([await match.phase(), heard(run), bodiesIn(notices)]).toEqual([2, notices, ['Morning']]);
    await server.restart();
    expect(await noticesOf(match.seat(1), match.id)).toEqual(notices);
  });

  test('a conflict that catching up does not explain is UNAVAILABLE, and is not retried for ever', async () => {
    const match = await Match.dealt(server);
    const append = jest.spyOn(server.store, 'append').mockRejectedValue(new Conflict());
    expect([await codeOf(match.say(match.host, 'Lost')), append.mock.calls.length]).toEqual(['UNAVAILABLE', 2]);
    append.mockRestore();
    expect(await codeOf(match.say(match.host, 'Found'))).toBe('OK');
  });

  test('a write that landed though it failed reaches the subscribers unprompted, and is not doubled', async () => {
    const match = await Match.dealt(server);
    const { run } = await watch(match);
    const append = server.store.append.bind(server.store);
    jest.spyOn(server.store, 'append').mockImplementationOnce(async (...write) => {
      await append(...write);
      throw new StoreUnavailable('The reply was lost');
    });
    const say = () => codeOf(match.say(match.host, 'Once', { commandId: 'a' }));
    expect(await say()).toBe('UNAVAILABLE');
    await until(() => bodiesIn(heard(run)).length > 0);
    expect([await say(), bodiesIn(await noticesOf(match.host, match.id))]).toEqual(['OK', ['Once']]);
  });

  test('a deadline that falls in an outage fires once it is over', async () => {
    const match = await Match.dealt(server, { settings: { nightSeconds: 600, daySeconds: 600 } });
    const { run } = await watch(match);
    const writes = failWrites();
    leap(600_000);
    await until(() => writes.mock.calls.length > 1);
    writes.mockRestore();
    expect((await run.next()).notices.at(-1).kind).toBe('DAY');
    expect(await recorded(server, match.id, 'expire')).toHaveLength(1);
  });

  test('a bot’s turn that falls in an outage is taken once it is over', async () => {
    const match = await Match.dealt(server);
    await match.send(match.seat(5), 'leaveGame');
    await match.send(match.host, 'handSeat', { seat: 5 });
    await until(async () => (await recorded(server, match.id, 'ready')).length === 1);
    await match.advance();
    const writes = failWrites();
    await until(() => writes.mock.calls.length > 0);
    writes.mockRestore();
    await until(async () => (await read(match.host, match.id, 'seats { ready }')).seats[4].ready);
  });

  const damaged = new Set<string>();
  test.each([
    ['a changed event', `UPDATE events SET data = replace(data, 'doctor', 'priest') WHERE type = 'RolesDealt'`],
    ['an event that is no JSON', `UPDATE events SET metadata = '{"ha' WHERE type = 'RolesDealt'`],
    ['a missing event', `DELETE FROM events WHERE type = 'RolesDealt'`],
    ['a garbled text', `UPDATE events SET metadata = replace(metadata, '"box":"', '"box":"AAAA') WHERE 1`],
  ])('%s fails its own game loudly, and no other', async (_, damage) => {
    const [broken, whole] = [await Match.dealt(server), await Match.dealt(server)];
    await server.close();
    const file = database();
    expect(file.prepare(`${damage} AND stream = ?`).run(`game-${broken.id}`).changes).toBeGreaterThan(0);
    file.close();
    await server.start();

    const socket = await broken.host.connect();
    const attempts = [
      read(socket, broken.id, 'id'),
      broken.advance(),
      socket.request(noticeSubscription(), { id: broken.id }),
      socket.request(`{ audit(gameId: "${broken.id}") { commitment } }`),
    ];
    const told = await Promise.all(attempts.map((attempt) => attempt.catch(({ message }) => message)));
    expect(told).toEqual(attempts.map(() => "UNAVAILABLE: This game's record is damaged. Tell the server's admin."));
    const errors = server.logs.map((line) => JSON.parse(line)).filter(({ level }) => level === 'error');
    damaged.add(broken.id);
    expect(errors.map(({ game }) => game)).toContain(broken.id);
    expect(errors.filter(({ game, stream }) => !damaged.has(game ?? stream?.replace('game-', '')))).toEqual([]);

    await whole.finish();
    expect(await read(whole.host, whole.id, 'outcome')).toEqual({ outcome: 'WON' });
  });
});

test('SIGTERM answers the commands in flight: those that succeeded are stored, and no others', async () => {
  const server = await started(ChildServer.start());
  const match = await Match.seated(server);
  const answered: string[] = [];
  const talk = async (by: Parameters<Match['say']>[0], voice: number) => {
    for (let i = 0; ; i++) {
      await match.say(by, `${voice}.${i}`);
      answered.push(`${voice}.${i}`);
    }
  };
  const sockets = await Promise.all(match.players.map((player) => player.connect()));
  const voices = [...sockets, ...sockets, ...sockets, ...match.players];
  const endings = Promise.all(voices.map((by, voice) => talk(by, voice).catch((error: unknown) => error)));
  await until(() => answered.length > 100);

  expect(await server.kill('SIGTERM')).toBe(0);
  const refusals = (await endings).filter((error) => error instanceof Refusal);
  expect(refusals.filter(({ code }) => code !== 'UNAVAILABLE')).toEqual([]);
  expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual(sockets.map(() => 1001));
  await server.restart();
  expect(bodiesIn(await noticesOf(match.host, match.id)).sort()).toEqual(answered.sort());
});
