import { type ChildServer, Client, codeOf, until } from '../kit/index.js';
import { Cluster, FEED, mutate, type Notice, noticesOf } from './cluster.js';

const TIMED_PHASES = 2;

let cluster: Cluster;
let one: ChildServer;
let two: ChildServer;
const killed: ChildServer[] = [];

beforeAll(async () => {
  cluster = await Cluster.start();
  [one, two] = cluster.nodes;
});

beforeEach(() => Promise.all(killed.splice(0).map((node) => node.restart())));
afterAll(() => cluster.stop());

const kill = (node: ChildServer) => (killed.push(node), node.kill());
const on = ({ url }: { url: string }, { token }: Client) => new Client(url, token);
const count = (notices: Notice[], type: string) => notices.filter(({ __typename }) => __typename === type).length;

async function watch(node: { url: string }, client: Client, gameId: string) {
  const socket = await on(node, client).connect();
  const run = socket.run(FEED, { gameId });
  await run.next();
  const feed = (): Notice[] => run.results.flatMap(({ notices }) => notices);
  return { run, socket, feed, hear: (type: string, times = 1) => socket.until(() => count(feed(), type) >= times) };
}

/** Five people who never move, at a table whose night and day end by the clock. */
async function timedLobby(seconds: number) {
  const [host, ...guests] = await Promise.all([1, 2, 3, 4, 5].map((n) => one.signUp(`Player ${n}`)));
  const settings = { nightSeconds: seconds, daySeconds: seconds, maxNights: 1 };
  const gameId = await mutate(host!, 'createGame', { ruleset: 'classic', settings });
  for (const guest of guests) await mutate(guest, 'joinGame', { gameId });
  return { host: host!, gameId };
}

/** Seven bots, and a person who keeps the first night from ending. */
async function botLobby() {
  const host = await one.signUp('Host');
  const gameId = await mutate(host, 'createGame', { ruleset: 'classic', settings: { nightSeconds: 0 } });
  await mutate(host, 'addBots', { gameId, count: 7 });
  return { host, gameId };
}

const expiries = (gameId: string) => cluster.commandsOf(gameId).filter(({ type }) => type === 'expire').length;
const botMoves = (gameId: string) => cluster.commandsOf(gameId).filter(({ by }) => by.kind === 'bot');
const botsReady = (gameId: string) => botMoves(gameId).filter(({ type }) => type === 'ready').length;

async function expectEachOnce(timedGame: string, botGame: string) {
  await until(() => expiries(timedGame) >= TIMED_PHASES && botsReady(botGame) >= 7);

  const moves = botMoves(botGame).map(({ by, type, id, ability }: Record<string, unknown>) =>
    JSON.stringify([by, type, id, ability]),
  );
  expect(moves).toEqual([...new Set(moves)]);
  expect([expiries(timedGame), botsReady(botGame)]).toEqual([TIMED_PHASES, 7]);
  expect(cluster.errors).toEqual([]);
}

it.each([
  ['both nodes live', undefined],
  ['the node that started the games dies', 0],
  ['the other node dies', 1],
] as const)('fires each deadline once, and moves each bot once, when %s', async (_, dying) => {
  const [timed, bots] = await Promise.all([timedLobby(1), botLobby()]);
  const watchers = await Promise.all(cluster.nodes.map((node) => watch(node, timed.host, timed.gameId)));
  await Promise.all(cluster.nodes.map((node) => watch(node, bots.host, bots.gameId)));

  for (const { host, gameId } of [bots, timed]) await mutate(host, 'startGame', { gameId });
  if (dying !== undefined) await kill(cluster.nodes[dying]);

  for (const [index, { hear, feed }] of watchers.entries()) {
    if (index === dying) continue;
    await hear('GameEnded');
    expect(feed()).toEqual(await noticesOf(on(cluster.nodes[index]!, timed.host), timed.gameId));
  }
  await expectEachOnce(timed.gameId, bots.gameId);
});

it('takes over the deadlines and bots of a dead node, with no client connected', async () => {
  const [timed, bots] = await Promise.all([timedLobby(1), botLobby()]);

  for (const { host, gameId } of [bots, timed]) await mutate(host, 'startGame', { gameId });
  await kill(one);

  await expectEachOnce(timed.gameId, bots.gameId);
});

it('says UNAVAILABLE while the store is away, keeps subscriptions open, and catches up', async () => {
  const { host, gameId } = await timedLobby(1);
  const watchers = await Promise.all(cluster.nodes.map((node) => watch(node, host, gameId)));
  const health = (path: string) =>
    Promise.all(cluster.nodes.map(async ({ url }) => (await fetch(new URL(path, url))).status));
  const start = () => mutate(host, 'startGame', { gameId, commandId: 'start' });

  // The start is written, and the store goes away before anybody has heard of it.
  cluster.store.cutReplies = 1;
  cluster.store.down = true;
  expect(await codeOf(start())).toBe('UNAVAILABLE');
  expect(await codeOf(mutate(on(two, host), 'ready', { gameId }))).toBe('UNAVAILABLE');
  expect(await codeOf(noticesOf(host, gameId))).toBe('UNAVAILABLE');
  expect([await health('/health'), await health('/health/live')]).toEqual([
    [503, 503],
    [200, 200],
  ]);
  cluster.store.down = false;

  await Promise.all(watchers.map(({ hear }) => hear('GameEnded')));
  await until(async () => (await health('/health')).every((status) => status === 200));
  await start();
  for (const { feed, run } of watchers) expect([feed(), run.errors]).toEqual([await noticesOf(host, gameId), []]);
  expect(cluster.commandsOf(gameId).filter(({ type }) => type === 'startGame')).toHaveLength(1);
  expect(expiries(gameId)).toBe(TIMED_PHASES);
});
