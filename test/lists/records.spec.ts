/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { type EventStore, openStore } from '#event-store';
import { standingsOf } from '../../apps/api/src/lists/index-file/standings.js';
import { Dice } from '../kit/dice.js';
import { type Client, startTestServer, type TestServer } from '../kit/index.js';
import { freshFolder } from '../store/kit.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { put, type Recorded, recordedGame, settled } from './kit.js';

const HOUR = 3_600_000;
/** The games run through the night on which Berlin's clocks go back. */
const START = Date.parse('2026-10-23T12:00:00Z');
const iso = (time?: number) => (time === undefined ? null : new Date(time).toISOString());
const sum = (values: (number | boolean)[]) => values.reduce<number>((total, value) => total + Number(value), 0);
const unordered = (rows: object[]) => rows.map((row) => JSON.stringify(row)).sort();

/** What a game's events say, read apart from the projections. */
function factsOf({ game, chapters }: Recorded) {
  const at = (type: string) => chapters.find(({ events }) => events.some((event) => event.type === type))!.at;
  const holders: (string | null)[] = [];
  const [away, dead] = [new Set<number>(), new Set<number>()];
  const players = new Map<string, { seat: number; left: boolean; counts: boolean }>();
  const deaths: { role: string; phase: number; causes: string[] }[] = [];
  let [roles, phase, beganWithBot] = [[] as readonly string[], 0, false];
  for (const event of chapters.flatMap(({ events }) => events)) {
    const player = 'seat' in event ? players.get(holders[event.seat! - 1]!) : undefined;
    if (event.type === 'GameEnded') break;
    if (event.type === 'PlayerJoined') holders.push(event.account);
    if (event.type === 'BotsSeated') holders.push(...event.names.map(() => null));
    if (event.type === 'SeatVacated') holders.splice(event.seat - 1, 1);
    if (event.type === 'PhaseBegan') phase = event.index;
    if (event.type === 'RolesDealt') {
      [roles, beganWithBot] = [event.roles, holders.includes(null)];
      holders.forEach((account, i) => account && players.set(account, { seat: i + 1, left: false, counts: true }));
    }
    if (event.type === 'PlayerLeft') away.add(event.seat);
    if (event.type === 'PlayerLeft' && player) player.left = !dead.has(event.seat);
    if (event.type === 'PlayerReturned' && away.delete(event.seat) && player) player.left = false;
    if (event.type === 'SeatHanded') {
      if (!away.delete(event.seat) && player) player.counts = false;
      holders[event.seat - 1] = event.account;
      if (event.account) players.set(event.account, { seat: event.seat, left: false, counts: false });
    }
    if (event.type === 'SeatDied') {
      dead.add(event.seat);
      const causes = [...new Set(event.causes.map(({ ability }) => ability))].sort();
      deaths.push({ role: roles[event.seat - 1]!, phase, causes });
    }
  }
  const { outcome, winners } = game.ending!;
  const entrants = [...players]
    .filter(([, { counts }]) => counts)
    .map(([account, { seat, left }]) => ({ account, won: !left && winners.includes(seat), left }));
  const [startedAt, endedAt] = [at('RolesDealt'), at('GameEnded')];
  return { ...game.header, outcome, startedAt, endedAt, players, entrants, deaths, beganWithBot };
}

const PERIOD = 'series: $series, from: $from, before: $before';
const QUESTIONS = `query ($series: ID, $from: DateTime, $before: DateTime, $zone: String) { admin {
  deathStats(ruleset: "classic", ${PERIOD}) { role phase causes deaths }
  durationStats(ruleset: "classic", ${PERIOD}) { fromMinutes toMinutes games }
  outcomeStats(ruleset: "classic", ${PERIOD}) { games minutes }
  roleStats(ruleset: "classic", ${PERIOD}) { left }
  activity(timeZone: $zone, ${PERIOD}) { day games players }
  leavers(series: $series, first: 100) { account played left } } }`;

let standIn: StandIn;
let store: EventStore;
let nodes: TestServer[];
let founder: Client;
let season: string;
let games: ReturnType<typeof factsOf>[];

async function expectTrueAnswers(
  admin: Client,
  period: { series?: string; from?: number; before?: number },
  zone: string,
) {
  const { series, from = -Infinity, before = Infinity } = period;
  const inSeries = games.filter((game) => !series || game.series === series);
  const within = inSeries.filter(({ endedAt }) => from <= endedAt && endedAt < before);
  const variables = { series, from: iso(period.from), before: iso(period.before), zone };
  const answers = (await admin.request(QUESTIONS, variables)).admin;

  const eachDeath = answers.deathStats.flatMap(({ deaths, ...death }: any) => Array(deaths).fill(death));
  expect(unordered(eachDeath)).toEqual(unordered(within.flatMap(({ deaths }) => deaths)));

  const lengths = within.map(({ startedAt, endedAt }) => (endedAt - startedAt) / 60_000);
  for (const { fromMinutes, toMinutes, games } of answers.durationStats)
    expect(games).toBe(sum(lengths.map((length) => fromMinutes <= length && length < (toMinutes ?? Infinity))));
  expect(sum(answers.durationStats.map(({ games }: any) => games))).toBe(within.length);
  expect(sum(answers.outcomeStats.map(({ minutes }: any) => minutes))).toBe(
    sum(lengths.map((length) => Math.floor(length * 64) / 64)),
  );
  expect(sum(answers.roleStats.map(({ left }: any) => left))).toBe(
    sum(within.flatMap(({ entrants }) => entrants.map(({ left }) => left))),
  );

  const dayOf = ({ endedAt }: { endedAt: number }) => new Date(endedAt).toLocaleDateString('sv', { timeZone: zone });
  expect(answers.activity).toEqual(
    [...new Set(within.map(dayOf))].sort().map((day) => {
      const ended = within.filter((game) => dayOf(game) === day);
      return { day, games: ended.length, players: new Set(ended.flatMap(({ players }) => [...players.keys()])).size };
    }),
  );

  const entrants = inSeries.flatMap((game) => game.entrants);
  const leavers = [...new Set(entrants.filter(({ left }) => left).map(({ account }) => account))].map((account) => {
    const own = entrants.filter((entrant) => entrant.account === account);
    return { account, played: own.length, left: sum(own.map(({ left }) => left)) };
  });
  expect(unordered(answers.leavers)).toEqual(unordered(leavers));
}

async function expectAllTrue({ admin }: TestServer) {
  await settled(admin);
  const dice = new Dice('periods');
  const instant = () => dice.pick([undefined, dice.pick(games).endedAt, START + dice.between(0, 80) * HOUR]);
  await expectTrueAnswers(admin, {}, 'Europe/Berlin');
  for (let i = 0; i < 12; i++) {
    const period = { series: dice.pick([undefined, season]), from: instant(), before: instant() };
    await expectTrueAnswers(admin, period, dice.pick(['UTC', 'Europe/Berlin', 'Asia/Kathmandu']));
  }

  const rated = games
    .filter(
      ({ series, arranged, beganWithBot, outcome }) => series && !arranged && !beganWithBot && outcome !== 'ABANDONED',
    )
    .sort((a, b) => a.endedAt - b.endedAt);
  expect(rated.length).toBeGreaterThan(3);
  const query = 'query ($id: ID!) { series(id: $id) { standings(first: 1000) { account played won left rating } } }';
  expect((await admin.request(query, { id: season })).series.standings).toEqual(
    standingsOf(rated.map(({ entrants }) => entrants)),
  );
}

beforeAll(async () => {
  standIn = await StandIn.start();
  const open = () => openStore({ dataDir: freshFolder(), eventStoreUrl: standIn.url });
  store = await open();
  nodes = [await startTestServer({ store }), await startTestServer({ store: await open() })];
  founder = await nodes[0]!.signUp('Founder');
  season = (await founder.request('mutation { foundSeries(name: "Autumn") { id } }')).foundSeries.id;

  const records = Array.from({ length: 40 }, (_, seed) =>
    recordedGame('classic', seed, START + seed * 2 * HOUR, { seats: 6, ...(seed % 4 > 0 && { series: season }) }),
  );
  games = records.map(factsOf);
  // Out of order, and with a day that is counted before all of its games are in.
  for (const [i, record] of new Dice('order').shuffle(records).entries()) {
    await put(store, record);
    if (i !== 20) continue;
    await settled(nodes[0]!.admin);
    await nodes[0]!.admin.request(QUESTIONS, { zone: 'Europe/Berlin' });
  }
});

afterAll(async () => {
  await Promise.all(nodes.map((node) => node.close()));
  await standIn.stop();
});

test('the games have leavers and substitutes, so that the answers say something', () => {
  const players = games.flatMap((game) => [...game.players.values()]);
  expect([players.some(({ left }) => left), players.some(({ counts }) => !counts)]).toEqual([true, true]);
});

test.each([0, 1])('node %i answers for any period, zone and series as the events do', (i) => expectAllTrue(nodes[i]!));

test('the answers are the same after an erasure and a rebuild', async () => {
  await founder.request('mutation { deleteAccount }');
  await nodes[0]!.admin.request('mutation { rebuildProjection(name: "statistics") { name } }');
  await expectAllTrue(nodes[0]!);
});

describe('ratings', () => {
  const team = (prefix: string, size: number, won: boolean) =>
    Array.from({ length: size }, (_, i) => ({ account: prefix + i, won, left: false }));
  const ratings = (...played: ReturnType<typeof team>[]) =>
    Object.fromEntries(standingsOf(played).map(({ account, rating }) => [account, rating]));

  test('give as much for a win of the many as for a win of the few', () => {
    const ofMany = ratings([...team('town', 9, true), ...team('mafia', 3, false)]);
    const ofFew = ratings([...team('town', 9, false), ...team('mafia', 3, true)]);
    expect(ofMany.town0).toBeCloseTo(ofFew.mafia0!, 9);
    expect(ofMany.mafia0).toBeCloseTo(ofFew.town0!, 9);
    expect([ofMany.town0! > 0, ofMany.mafia0! < 0]).toEqual([true, true]);
  });

  test('stay as they are after a draw', () => {
    expect(ratings(team('seat', 2, false))).toEqual({ seat0: 0, seat1: 0 });
  });
});
