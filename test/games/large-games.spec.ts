import { RequestLimits } from '../../apps/api/src/games/game-limits.js';
import { Games } from '../../apps/api/src/games/games.js';
import { LiveGames } from '../../apps/api/src/games/runtime/live-games.js';
import { Limiter } from '../../apps/api/src/limits/limiter.js';
import { logOf, noisyRules, publish } from '../catalogue/kit.js';
import { codeOf, signUp } from '../kit/index.js';
import { only } from '../platform/helpers.js';
import { from, limitedServer } from '../platform/limited.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { Match } from './kit.js';

let standIn: StandIn;
beforeAll(async () => (standIn = await StandIn.start()));
afterAll(() => standIn.stop());
const limited = limitedServer(() => ({ EVENTSTORE_URL: `${standIn.url}&defaultDeadline=60000` }));

let long: Match;
let short: Match;

beforeAll(async () => {
  const server = limited({});
  const { definition, table } = noisyRules(3);
  long = await Match.dealt(server, { ruleset: await publish(server.admin, definition), ...table });
  // All in one job, as when a deadline and a command each end a phase.
  await server.app.get(Games).work(long.id, (batch) => {
    const by = { kind: 'account', account: long.host.id } as const;
    while (batch.game!.phase.index < 7) batch.decide({ type: 'advancePhase', by });
  });
  await long.send(long.host, 'endGame');
  short = await Match.dealt(server);
  await short.finish();
});

test('commands that together would not fit in one append are stored in several', async () => {
  const stored: { data: Uint8Array; metadata: Uint8Array }[] = standIn.log.streams.get(`lichina.game-${long.id}`);
  expect(stored.reduce((sum, { data, metadata }) => sum + data.length + metadata.length, 0)).toBeGreaterThan(2 ** 20);
  expect(await long.phase()).toBe(8);
});

test('long records are read one at a time, past their first pages', async () => {
  const games = limited({}).app.get(Games);
  let order = '';
  async function read(name: string) {
    for await (const { chapters } of games.pages(long.id)) if (chapters.length > 0) order += name;
  }
  await Promise.all([read('a'), read('b')]);
  expect(order).toMatch(/(aabb+|bbaa+)$/);
});

test('of those who wait for one load, one pays for it', async () => {
  const { app } = limited({});
  app.get(LiveGames).sweep(Infinity);
  const loaded = jest.spyOn(RequestLimits.prototype, 'loaded');
  const callers = long.players.map(({ id }) => ({ id, name: '', admin: false, key: undefined, address: 'club' }));
  await Promise.all(callers.map((caller) => app.get(Games).open(long.id, caller)));
  expect(loaded).toHaveBeenCalledTimes(1);
  loaded.mockRestore();
});

test('an erasure in the middle of a long load does not make it wait for itself', async () => {
  const liveGames = limited({}).app.get(LiveGames);
  liveGames.sweep(Infinity);
  const live = liveGames.get(long.id);
  let forgot = false;
  const unwatch = live.watch({ hear: () => void (forgot ||= live.length > 4000 && live.forget(long.seat(1).id)) });
  await live.refresh();
  unwatch();
  expect([forgot, live.game.phase.index]).toEqual([true, 8]);
});

test('an address pays for reading a long game’s record, and not for a short one or one that is in memory', async () => {
  const { app, url } = limited({ rates: { auditedPerAddress: only(1) } });
  const [spent, fresh] = [await signUp(url, 'Ann', from(1)), await signUp(url, 'Ben', from(2))];
  app.get(Limiter).charge('auditedPerAddress', from(1)['x-forwarded-for']);
  expect([
    await codeOf(logOf(spent, short.id)),
    await codeOf(logOf(spent, long.id)),
    await codeOf(logOf(fresh, long.id)),
    await codeOf(logOf(spent, long.id)),
  ]).toEqual(['OK', 'RATE_LIMITED', 'OK', 'OK']);
});

test('a long game that has ended leaves the memory early, if such games that were used later fill it', async () => {
  const liveGames = limited({}).app.get(LiveGames);
  await Promise.all([long.phase(), short.phase()]);
  const [older, newer] = [liveGames.get(long.id), liveGames.get(short.id)];
  newer.usedAt = older.usedAt + 1;
  liveGames.sweep(0);
  expect(liveGames.get(long.id) === older).toBe(true);

  Object.defineProperty(newer, 'length', { value: 1_000_000 });
  liveGames.sweep(0);
  expect([liveGames.get(long.id) === older, liveGames.get(short.id) === newer]).toEqual([false, true]);
});
