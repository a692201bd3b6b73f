import { type EventStore, StoreUnavailable } from '#event-store';
import { BOT_PATIENCE_MS } from '#projections/lists';
import { Erasure } from '../../apps/api/src/admin/erasure.js';
import { LiveGames } from '../../apps/api/src/games/runtime/live-games.js';
import { Accounts } from '../../apps/api/src/identity/accounts.js';
import { NodeIndex } from '../../apps/api/src/lists/node-index.js';
import { STORE } from '../../apps/api/src/providers.js';
import { bodiesIn, create, heard, Match } from '../games/kit.js';
import { Client, startTestServer, type TestServer, until } from '../kit/index.js';
import { listAll, playGame } from '../lists/kit.js';
import { StandIn } from '../store/stand-in/server.mjs';

const FEED = 'subscription ($gameId: ID!) { notices(gameId: $gameId) { ... on Message { body } } }';

let standIn: StandIn;
let here: TestServer;
let there: TestServer;

beforeAll(async () => {
  standIn = await StandIn.start();
  const env = { EVENTSTORE_URL: `${standIn.url}&defaultDeadline=60000` };
  [here, there] = [await startTestServer({ env }), await startTestServer({ env })];
});

afterAll(async () => {
  await Promise.all([here.close(), there.close()]);
  await standIn.stop();
});

const liveGames = ({ app }: TestServer) => app.get(LiveGames, { strict: false });
const count = (items: string[], { id }: Match) => items.filter((stream) => stream === `lichina.game-${id}`).length;

async function watchThere({ id, host }: Match) {
  const socket = await new Client(there.url, host.token).connect();
  const run = socket.run(FEED, { gameId: id });
  await run.next();
  return { socket, said: () => bodiesIn(heard(run)) };
}

it('takes in another node’s commands as they are delivered, and reads none of them again', async () => {
  const match = await Match.seated(here);
  const { socket, said } = await watchThere(match);
  standIn.streamsRead.length = 0;

  for (const text of ['one', 'two', 'three']) await match.say(match.seat(1), text);
  await socket.until(() => said().length === 3);

  expect([said(), count(standIn.streamsRead, match)]).toEqual([['one', 'two', 'three'], 0]);
  await socket.close();
});

it('hears and holds a game only while it serves it', async () => {
  const [served, other] = [await Match.seated(here), await Match.seated(here)];
  liveGames(there).sweep(Infinity);
  const { socket, said } = await watchThere(served);
  await until(() => standIn.log.listenerCount(`grown lichina.game-${served.id}`) === 1);
  standIn.streamsSent.length = 0;

  for (const match of [other, served]) await match.say(match.seat(1), 'Hello');
  await socket.until(() => said().length === 1);
  liveGames(there).sweep(Infinity);
  expect([count(standIn.streamsSent, served), count(standIn.streamsSent, other), liveGames(there).size]).toEqual([
    1, 0, 1,
  ]);

  await socket.close();
  await until(() => standIn.log.listenerCount(`grown lichina.game-${served.id}`) === 0);
  await until(() => (liveGames(there).sweep(Infinity), liveGames(there).size === 0));
});

it('does not load a game to see whether its bots have moved on another node', async () => {
  const host = await here.signUp();
  const match = new Match(await create(host), host, []);
  await match.send(host, 'addBots', { count: 5 });
  await match.send(host, 'startGame');
  const stored = () => standIn.log.streams.get(`lichina.game-${match.id}`);
  await until(() => stored().filter(({ type }: { type: string }) => type === 'ReadinessChanged').length === 5);
  const index = there.app.get(NodeIndex, { strict: false });
  await index.projectors.games.sync();
  const dueBy = async (time: number) => (await index.games.due(time, 100)).find(({ id }) => id === match.id);
  const loads = jest.spyOn(liveGames(there), 'get');

  await index.games.postpone((await dueBy(Date.now() + BOT_PATIENCE_MS))!, 0, Date.now(), false);
  await until(async () => !(await dueBy(Date.now() + BOT_PATIENCE_MS)));

  expect(loads).not.toHaveBeenCalledWith(match.id);
});

it('loads a busy game again for the erasure of one of its authors, and for no other', async () => {
  const [match, stranger] = [await Match.seated(here), await here.signUp()];
  const live = liveGames(here).get(match.id);
  const accounts = here.app.get(Accounts);
  async function isLoadedAgainAfterErasing({ id }: Client) {
    const { chronicle } = live;
    const busy = live.refresh();
    live.forget(id);
    await Promise.all([busy, accounts.erase(id)]);
    await live.refresh();
    return live.chronicle !== chronicle;
  }

  expect([await isLoadedAgainAfterErasing(stranger), await isLoadedAgainAfterErasing(match.seat(1))]).toEqual([
    false,
    true,
  ]);
});

it('shows in standings and careers whatever another node has just answered', async () => {
  const [host, ...players] = await Promise.all([1, 2, 3, 4, 5].map(() => here.signUp()));
  const readThere = ({ token }: Client, query: string) => new Client(there.url, token).request(query);
  const { id: series } = (await host!.request('mutation { foundSeries(name: "Winter") { id } }')).foundSeries;
  const standings = async () =>
    (await readThere(host!, `{ series(id: "${series}") { standings { played } } }`)).series.standings;
  expect(await readThere(host!, '{ me { series { id } } }')).toEqual({ me: { series: [{ id: series }] } });

  const gameId = await playGame(host!, players, { series });
  expect(
    await Promise.all([
      standings(),
      readThere(players[0]!, '{ me { record { played } history { entries { game { id } } } } }'),
    ]),
  ).toEqual([
    Array(4).fill({ played: 1 }),
    { me: { record: [{ played: 1 }], history: { entries: [{ game: { id: gameId } }] } } },
  ]);

  await host!.request(`mutation { strikeGame(series: "${series}", gameId: "${gameId}") { id } }`);
  expect(await standings()).toEqual([]);
});

it('shows in lists and statistics whatever another node has just shown', async () => {
  const [host, ...players] = await Promise.all([1, 2, 3, 4, 5].map(() => here.signUp()));
  const query =
    '{ admin { games(first: 1) { games { id outcome } } factionStats(ruleset: "classic") { faction played won } } }';
  for (let round = 0; round < 2; round++) {
    const id = await playGame(host!, players, {});
    const { admin } = await here.admin.request(query);
    expect([admin.games.games, (await there.admin.request(query)).admin]).toEqual([[{ id, outcome: 'WON' }], admin]);
  }
});

it.each([
  ['for good', (stream: string) => standIn.log.tombstone(stream)],
  ['softly', (stream: string) => standIn.log.plant(`$$${stream}`, '$metadata', '{"$tb":9223372036854775807}')],
])('takes a game off every node’s lists when its stream is deleted %s', async (_, remove) => {
  const host = await here.signUp();
  const gameId = await create(host);
  const lists = async () => {
    const all = await Promise.all(
      [here, there].map(({ admin }) => listAll(admin, null, { admin: true, first: 50, fields: 'id' })),
    );
    return all.filter((games) => games.some(({ id }) => id === gameId)).length;
  };
  await until(async () => (await lists()) === 2);

  remove(`lichina.game-${gameId}`);
  await until(async () => (await lists()) === 0);
  expect([...here.logs, ...there.logs].filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

it('does not take an outage for an unfinished erasure', async () => {
  const index = there.app.get(NodeIndex);
  const logged = there.logs.length;
  const outage = jest.spyOn(there.app.get<EventStore>(STORE), 'readLog').mockImplementation(() => {
    throw new StoreUnavailable('The store is away.');
  });
  there.app.get(Erasure).onApplicationBootstrap();
  await expect(index.projectors.games.sync()).rejects.toThrow(StoreUnavailable);
  outage.mockRestore();
  await index.projectors.games.sync();

  expect(there.logs.slice(logged).filter((line) => /erasure/i.test(line))).toEqual([]);
});
