import { verifyLog } from '#record/verify';
import { Client, codeOf, startTestServer, until } from '../kit/index.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { noticeSubscription } from './documents.js';
import { create, heard, leapingClock, Match, read, recorded, restartableServer } from './kit.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const CLOCK = 'paused phase { index endsAt }';

const leap = leapingClock();
const leapTo = (time: string) => leap(Date.parse(time) - Date.now());
const clockOf = (by: Client, { id }: Match) => read(by, id, CLOCK);

describe('on one node', () => {
  const server = restartableServer();

  test.each([
    ['spring', '2024-03-24T12:00Z', ['03-30T01:30', '03-30T20:00', '03-31T01:30', '03-31T19:00', '04-01T00:30']],
    ['autumn', '2024-10-20T12:00Z', ['10-26T00:30', '10-26T19:00', '10-27T00:30', '10-27T20:00', '10-28T01:30']],
  ])(
    'H1: a two-week game keeps to the clock through the %s change and a restart, and verifies',
    async (_, from, around) => {
      leapTo(from);
      const schedule = { timeZone: 'Europe/Berlin', dawn: '02:30', dusk: '21:00' };
      const match = await Match.dealt(server, { settings: { schedule, maxNights: 14 } });
      const deadlines: string[] = [];
      for (let index = 1; index <= 28; index++) {
        const { phase } = await clockOf(match.host, match);
        expect(phase.index).toBe(index);
        deadlines.push(phase.endsAt.slice(5, 16));
        if (index % 4 === 0) await Promise.all(match.players.map((player) => match.send(player, 'ready')));
        if (index === 13) await server.restart();
        leapTo(phase.endsAt);
        await until(async () => (await match.phase()) > index);
      }
      expect(deadlines.slice(10, 15)).toEqual(around);
      const { audit } = await match.host.request('query ($id: ID!) { audit(gameId: $id) { log } }', { id: match.id });
      expect(verifyLog(audit.log).decisions.at(-1)!.events.at(-1)).toMatchObject({ outcome: 'TIMEOUT' });
    },
  );

  test('H2 H3: a pause outlasts a restart and the old deadline, and is abandoned after 14 days', async () => {
    const settings = { nightSeconds: 3600 };
    const [resumed, forgotten] = [await Match.dealt(server, { settings }), await Match.dealt(server, { settings })];
    leap(20 * MINUTE);
    for (const match of [resumed, forgotten]) await match.send(match.host, 'pause');
    await server.close();
    leap(13 * DAY);
    await server.start();
    expect(await clockOf(resumed.host, resumed)).toEqual({ paused: true, phase: { index: 1, endsAt: null } });
    const { phase } = await resumed.send(resumed.host, 'resume', {}, CLOCK);
    expect(Math.round((Date.parse(phase.endsAt) - Date.now()) / MINUTE)).toBe(40);

    leap(DAY);
    await until(async () => (await server.store.read(`game-${forgotten.id}`)).at(-1)!.type === 'GameEnded');
    expect(await read(forgotten.host, forgotten.id, 'outcome paused')).toEqual({ outcome: 'ABANDONED', paused: false });
  });

  test("H4: by night a silent host's office passes two minutes after most have asked, through a restart", async () => {
    const players = await Promise.all(['Ann', 'Ben', 'Cy', 'Di', 'Ed'].map((name) => server.signUp(name)));
    const match = new Match(await create(players[0]!), players[0]!, players);
    for (const player of players) await match.send(player, 'joinGame');
    await match.send(match.host, 'startGame');
    leap(9 * MINUTE);
    expect(await codeOf(match.send(match.seat(3), 'takeHost'))).toBe('ILLEGAL_MOVE');
    leap(MINUTE);
    for (const seat of [3, 2, 5]) await match.send(match.seat(seat), 'takeHost');
    expect(await read(match.host, match.id, 'isHost hostRequests')).toEqual({ isHost: true, hostRequests: [2, 3, 5] });

    await server.restart();
    leap(2 * MINUTE);
    await until(async () => (await recorded(server, match.id, 'expire')).length === 1);
    expect(await read(match.host, match.id, 'hostName hostRequests')).toEqual({ hostName: 'Cy', hostRequests: [] });
  });
});

test('H2: a second node keeps a pause that the first began, fires the deadline once it ends, and tells of an erasure', async () => {
  const standIn = await StandIn.start();
  const env = { EVENTSTORE_URL: standIn.url };
  const [here, there] = [await startTestServer({ env }), await startTestServer({ env })];
  try {
    const match = await Match.dealt(here, { settings: { nightSeconds: 60, daySeconds: 3600 } });
    const { id, host } = match;
    await match.send(host, 'setDeadline', { endsAt: new Date(Date.now() + HOUR).toISOString() });
    const [watcher, moderator] = [match.seat(2), host].map(({ token }) => new Client(there.url, token)) as [
      Client,
      Client,
    ];
    const feed = (await watcher.connect()).run(noticeSubscription(), { id });
    await feed.next();
    await match.send(host, 'pause');
    expect((await feed.next()).notices).toMatchObject([{ paused: true, endsAt: null }]);

    // The timers stay asleep, since the store's connection has its own. A command lets a deadline that is due fire.
    leap(2 * HOUR, false);
    await match.say(moderator, 'Still paused');
    expect(await clockOf(watcher, match)).toEqual({ paused: true, phase: { index: 1, endsAt: null } });
    await match.send(moderator, 'resume');
    leap(HOUR, false);
    await Promise.all([match.say(host, 'Morning'), match.say(moderator, 'Morning')]);
    expect([await match.phase(), (await recorded(here, id, 'expire')).length]).toEqual([2, 1]);

    await match.seat(4).request('mutation { deleteAccount }');
    await until(() => heard(feed).some(({ change }) => change === 'ERASED'));
    expect(heard(feed).find(({ change }) => change === 'ERASED').names[3]).toBe('[erased]');
    expect(JSON.stringify(await read(watcher, id, 'seats { name } notices { text }'))).not.toMatch(/Player 4/);
  } finally {
    await Promise.all([here.close(), there.close()]);
    await standIn.stop();
  }
});
